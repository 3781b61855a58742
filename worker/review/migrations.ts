import { ApiError } from "../../shared/schemas/errors.ts";

/** The statements that take a database to version 1, to version 2, and so on. Add an entry, and never edit one. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE review_items (
      id TEXT PRIMARY KEY, group_id TEXT NOT NULL, kind TEXT NOT NULL, agent TEXT NOT NULL,
      session TEXT NOT NULL, request_id TEXT NOT NULL, title TEXT NOT NULL, excerpt TEXT NOT NULL,
      score REAL NOT NULL, seen INTEGER NOT NULL, first_seen TEXT NOT NULL, last_seen TEXT NOT NULL,
      mark TEXT, bytes INTEGER NOT NULL)`,
    "CREATE INDEX review_items_by_time ON review_items (last_seen)",
    "CREATE INDEX review_items_by_group ON review_items (group_id, last_seen)",
    // A check's JSON, in pieces, since a row of D1 holds 2 MB and a run may have 8.
    `CREATE TABLE review_parts (
      item_id TEXT NOT NULL REFERENCES review_items (id) ON DELETE CASCADE, position INTEGER NOT NULL,
      json TEXT NOT NULL, PRIMARY KEY (item_id, position))`,
    `CREATE TABLE review_counts (
      day TEXT NOT NULL, agent TEXT NOT NULL, kind TEXT NOT NULL, checks INTEGER NOT NULL,
      flagged INTEGER NOT NULL, PRIMARY KEY (day, agent, kind))`,
    // A running total, since D1 bills each row that a SUM reads.
    "CREATE TABLE review_usage (bytes INTEGER NOT NULL)",
    "INSERT INTO review_usage VALUES (0)",
    `CREATE TRIGGER review_item_added AFTER INSERT ON review_items
      BEGIN UPDATE review_usage SET bytes = bytes + NEW.bytes; END`,
    `CREATE TRIGGER review_item_removed AFTER DELETE ON review_items
      BEGIN UPDATE review_usage SET bytes = bytes - OLD.bytes; END`,
  ],
];

async function versionOf(db: D1Database): Promise<number> {
  const latest = db.prepare("SELECT MAX(version) AS version FROM review_migrations");
  return (await latest.first<number | null>("version")) ?? 0;
}

/** Brings a database up to date. Each step is one transaction, so Workers that start together apply it once. */
export async function migrate(db: D1Database, migrations = MIGRATIONS): Promise<void> {
  await db.prepare("CREATE TABLE IF NOT EXISTS review_migrations (version INTEGER PRIMARY KEY)").run();
  const found = await versionOf(db);
  if (found > migrations.length) {
    throw new ApiError(
      "misconfigured",
      `The review queue's database has version ${found}, and this release reads up to ${migrations.length}. ` +
        "Run the later release that wrote it.",
    );
  }
  for (const [at, statements] of migrations.slice(found).entries()) {
    const version = found + at + 1;
    const claim = db.prepare("INSERT INTO review_migrations VALUES (?)").bind(version);
    await db.batch([claim, ...statements.map((sql) => db.prepare(sql))]).catch(async (error) => {
      if ((await versionOf(db)) < version) throw error;
    });
  }
}
