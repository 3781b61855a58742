import type {
  Check,
  Mark,
  ReviewCounts,
  ReviewFilter,
  ReviewGroups,
  ReviewItems,
  ReviewPage,
  ReviewSummary,
} from "../../shared/schemas/review.ts";
import type { Queue } from "./queue.ts";

const SUMMARY = `id, group_id AS "group", kind, agent, session, request_id, title, excerpt, score, seen,
  first_seen, last_seen, mark`;

type Filter = ReviewFilter & { id?: string };

const CONDITIONS: Record<keyof Filter, string> = {
  id: "id = ?",
  kind: "kind = ?",
  agent: "agent = ?",
  session: "session = ?",
  group: "group_id = ?",
  mark: "IFNULL(mark, 'none') = ?",
  day: "? BETWEEN substr(first_seen, 1, 10) AND substr(last_seen, 1, 10)",
  // Not LIKE, whose patterns D1 limits to 50 bytes.
  search:
    "instr(lower(title || ' ' || excerpt || ' ' || agent || ' ' || session || ' ' || request_id), lower(?))",
};

/** Runs the statement that `write` makes of the filter's condition. `values` fill the places after it. */
async function query<Row>(
  { db }: Queue,
  filter: Filter,
  write: (condition: string) => string,
  ...values: unknown[]
): Promise<Row[]> {
  const names = (Object.keys(CONDITIONS) as (keyof Filter)[]).filter((name) => filter[name] !== undefined);
  const statement = db.prepare(write(names.map((name) => CONDITIONS[name]).join(" AND ") || "1"));
  return (await statement.bind(...names.map((name) => filter[name]), ...values).all<Row>()).results;
}

const LATEST_PAGE = "ORDER BY last_seen DESC, id LIMIT ? OFFSET ?";

export async function listItems(queue: Queue, page: ReviewPage & Filter): Promise<ReviewItems> {
  const write = (condition: string) =>
    `SELECT ${SUMMARY} FROM review_items WHERE ${condition} ${LATEST_PAGE}`;
  const rows = await query<ReviewSummary>(queue, page, write, page.limit + 1, page.offset);
  return { items: rows.slice(0, page.limit), more: rows.length > page.limit };
}

export async function listGroups(queue: Queue, page: ReviewPage): Promise<ReviewGroups> {
  // Beside MAX, SQLite takes the plain columns from the row that has the maximum.
  const write = (condition: string) =>
    `SELECT ${SUMMARY}, MAX(last_seen) AS newest, COUNT(*) AS items, SUM(mark IS NULL) AS unmarked,
      SUM(seen) AS total FROM review_items WHERE ${condition} GROUP BY group_id ${LATEST_PAGE}`;
  type Row = ReviewSummary & { newest: string; items: number; unmarked: number; total: number };
  const rows = await query<Row>(queue, page, write, page.limit + 1, page.offset);
  const groups = rows
    .slice(0, page.limit)
    .map(({ newest: _, items, unmarked, total, ...latest }) => ({ items, unmarked, seen: total, latest }));
  return { groups, more: rows.length > page.limit };
}

export interface Marked {
  id: string;
  agent: string;
  mark: Mark;
  bytes: number;
}

export function listMarked(queue: Queue, filter: Filter): Promise<Marked[]> {
  const write = (condition: string) =>
    `SELECT id, agent, mark, bytes FROM review_items WHERE ${condition} AND mark IS NOT NULL ORDER BY rowid`;
  return query(queue, filter, write);
}

/** The checks of those items that still exist, by id. */
export async function readChecks({ db }: Queue, ids: string[]): Promise<Map<string, Check>> {
  const { results } = await db
    .prepare("SELECT * FROM review_parts WHERE item_id IN (SELECT value FROM json_each(?)) ORDER BY position")
    .bind(JSON.stringify(ids))
    .all<{ item_id: string; json: string }>();
  const texts = new Map<string, string>();
  for (const { item_id, json } of results) texts.set(item_id, (texts.get(item_id) ?? "") + json);
  return new Map([...texts].map(([id, json]) => [id, JSON.parse(json).check]));
}

export async function markItem({ db }: Queue, id: string, mark: Mark | null): Promise<void> {
  await db.prepare("UPDATE review_items SET mark = ? WHERE id = ?").bind(mark, id).run();
}

/** Gives how many were deleted. The daily counts stay. */
export async function deleteItems(queue: Queue, filter: Filter): Promise<number> {
  const write = (condition: string) => `DELETE FROM review_items WHERE ${condition} RETURNING 1`;
  return (await query(queue, filter, write)).length;
}

export async function readCounts(
  queue: Queue,
  filter: Pick<Filter, "agent" | "kind">,
): Promise<ReviewCounts> {
  const [days, agents, [usage]] = await Promise.all([
    query<ReviewCounts["days"][number]>(
      queue,
      filter,
      (condition) => `SELECT day, SUM(checks) AS checks, SUM(flagged) AS flagged FROM review_counts
        WHERE ${condition} GROUP BY day ORDER BY day`,
    ),
    query<{ agent: string }>(queue, {}, () => "SELECT DISTINCT agent FROM review_counts ORDER BY agent"),
    query<{ bytes: number }>(queue, {}, () => "SELECT bytes FROM review_usage"),
  ]);
  return {
    days,
    agents: agents.map(({ agent }) => agent).filter(Boolean),
    bytes: usage?.bytes ?? 0,
    max_bytes: queue.maxBytes,
    retention_days: queue.retentionDays,
  };
}
