import { sha256 } from "hono/utils/crypto";
import { isFlagged } from "../../shared/review/flagged.ts";
import { maskCheck } from "../../shared/review/mask.ts";
import { summarise } from "../../shared/review/summary.ts";
import type { Check, Tags } from "../../shared/schemas/review.ts";
import { inUnits, type Noted } from "./checks.ts";
import { pruning, type Queue } from "./queue.ts";

/** Of the JSON in `review_parts`. */
const STORED_VERSION = 1;

/** At three bytes a unit, a part stays under D1's 2 MB a row. It never ends inside a surrogate pair. */
const PART = /[\s\S]{1,500000}[\udc00-\udfff]?/g;
/** Allows for an item's own row and its indexes. */
const ROW_BYTES = 1000;
/** Keeps one request's writes within D1's 1,000 queries. */
const MOST_ITEMS = 256;
/** Callers choose their tags, so this bounds the counts. Further agents count as untagged. */
const MOST_COUNTS_A_DAY = 200;

export interface Arrival extends Tags {
  requestId: string;
  time: Date;
}

async function nameFor(...parts: string[]): Promise<string> {
  return String(await sha256(JSON.stringify(parts))).slice(0, 24);
}

function counting({ db }: Queue, checks: Check[], { agent = "", time }: Arrival): D1PreparedStatement[] {
  const statement = db.prepare(
    `INSERT INTO review_counts VALUES (?1, CASE
      WHEN EXISTS (SELECT 1 FROM review_counts WHERE day = ?1 AND agent = ?2) THEN ?2
      WHEN (SELECT COUNT(*) FROM review_counts WHERE day = ?1) < ${MOST_COUNTS_A_DAY} THEN ?2
      ELSE '' END, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET checks = checks + ?4, flagged = flagged + ?5`,
  );
  return [...new Set(checks.map(({ kind }) => kind))].map((kind) => {
    const ofKind = checks.filter((check) => check.kind === kind);
    const day = time.toISOString().slice(0, 10);
    return statement.bind(day, agent, kind, ofKind.length, ofKind.filter(isFlagged).length);
  });
}

/** The same check from the same session is one item, seen again. None for a check that would empty the queue. */
async function adding(queue: Queue, check: Check, arrival: Arrival): Promise<D1PreparedStatement[]> {
  const { db, maxBytes } = queue;
  const { agent = "", session = "", requestId, time } = arrival;
  const json = JSON.stringify({ version: STORED_VERSION, check });
  const bytes = new TextEncoder().encode(json).length + ROW_BYTES;
  if (bytes > maxBytes / 2) return [];
  const { title, excerpt, likeness } = summarise(check);
  const id = await nameFor(agent, session, json);
  const group = await nameFor(agent, check.kind, likeness);
  const item = db
    .prepare(
      `INSERT INTO review_items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 1, ?10, ?10, NULL, ?11)
      ON CONFLICT DO UPDATE SET seen = seen + 1, request_id = ?6, last_seen = MAX(last_seen, ?10)`,
    )
    .bind(
      id,
      group,
      check.kind,
      agent,
      session,
      requestId,
      title,
      excerpt,
      check.result.score,
      time.toISOString(),
      bytes,
    );
  const part = db.prepare("INSERT OR IGNORE INTO review_parts VALUES (?, ?, ?)");
  return [item, ...(json.match(PART) ?? []).map((text, position) => part.bind(id, position, text))];
}

/** Counts a request's checks and stores the flagged ones, in one transaction. Gives how many were left out. */
export async function writeChecks(queue: Queue, noted: Noted[], arrival: Arrival): Promise<number> {
  const flagged = noted.filter(({ check }) => isFlagged(check));
  const additions = await Promise.all(
    flagged.slice(0, MOST_ITEMS).map((one) => adding(queue, maskCheck(inUnits(one)), arrival)),
  );
  const checks = noted.map(({ check }) => check);
  await queue.db.batch([
    ...counting(queue, checks, arrival),
    ...additions.flat(),
    ...(flagged.length > 0 ? pruning(queue, arrival.time) : []),
  ]);
  return flagged.length - additions.filter((statements) => statements.length > 0).length;
}
