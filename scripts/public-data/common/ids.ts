import type { Row } from "../dataset.ts";
import { shortHash } from "../formats.ts";

/** Names a task that its source gives no name. */
export function taskHash(task: string): string {
  return shortHash("sha256", task, 10);
}

export function firstOfEachId<Kept extends Row>(rows: readonly Kept[]): Kept[] {
  const byId = new Map<string, Kept>();
  for (const row of rows) if (!byId.has(row.id)) byId.set(row.id, row);
  return [...byId.values()];
}

export function lastOfEachId<Kept extends Row>(rows: readonly Kept[]): Kept[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}
