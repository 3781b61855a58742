import { ApiError } from "../../shared/schemas/errors.ts";
import type { Bindings } from "../context.ts";
import { migrate } from "./migrations.ts";
import { readReviewSettings } from "./settings.ts";

const DAY_MS = 86_400_000;
/** Making room reads every row, so it makes a tenth of the limit free at once. */
const FULLNESS_AFTER_EVICTION = 0.9;

export interface Queue {
  db: D1Database;
  retentionDays: number;
  maxBytes: number;
}

const upToDate = new WeakSet<D1Database>();

export function databaseOf(env: Bindings): D1Database {
  if (env.REVIEW_DB) return env.REVIEW_DB;
  throw new ApiError(
    "not_found",
    "The review queue is off. Set REVIEW_KEY, and bind a D1 database as REVIEW_DB, or start with " +
      "driftgate serve --review FOLDER.",
  );
}

export async function openQueue(env: Bindings): Promise<Queue> {
  const db = databaseOf(env);
  const { REVIEW_RETENTION_DAYS, REVIEW_MAX_MB } = readReviewSettings(env);
  if (!upToDate.has(db)) await migrate(db);
  upToDate.add(db);
  return { db, retentionDays: REVIEW_RETENTION_DAYS, maxBytes: Math.round(REVIEW_MAX_MB * 1e6) };
}

/** Deletes what is past the retention period, and then what is over the size limit: unmarked and oldest first. */
export function pruning({ db, retentionDays, maxBytes }: Queue, now: Date): D1PreparedStatement[] {
  const oldest = new Date(now.getTime() - retentionDays * DAY_MS).toISOString();
  return [
    db.prepare("DELETE FROM review_items WHERE last_seen < ?").bind(oldest),
    db.prepare("DELETE FROM review_counts WHERE day < ?").bind(oldest.slice(0, 10)),
    db
      .prepare(
        `DELETE FROM review_items WHERE (SELECT bytes FROM review_usage) > ?1 AND id IN (
          SELECT id FROM (
            SELECT id, ROW_NUMBER() OVER kept AS place, SUM(bytes) OVER kept AS total FROM review_items
            WINDOW kept AS (ORDER BY mark IS NULL, last_seen DESC, rowid DESC)
          ) WHERE total > IIF(place = 1, ?1, ?2))`,
      )
      .bind(maxBytes, maxBytes * FULLNESS_AFTER_EVICTION),
  ];
}

/** Opens the queue with nothing in it that should be gone. */
export async function openPrunedQueue(env: Bindings): Promise<Queue> {
  const queue = await openQueue(env);
  await queue.db.batch(pruning(queue, new Date()));
  return queue;
}
