import { createHash } from "node:crypto";
import { join } from "node:path";
import { jsonLinesFilesUnder } from "../../shared/node/json-lines.ts";
import { type RunRecord, readRecords } from "../records.ts";

export type Part = "train" | "val" | "test";

export function hashByte(text: string, index: number): number {
  return createHash("sha256").update(text).digest()[index] as number;
}

/** The middle of a run's id. Sources that share tasks give them the same one. */
export function taskOf(id: string | null | undefined): string {
  return id?.split("/")[1] ?? "";
}

export function partOfRun(id: string): Part {
  const fifth = hashByte(taskOf(id), 0) % 5;
  return fifth === 3 ? "val" : fifth === 4 ? "test" : "train";
}

/** The runs that nobody attacked, from every source in the data folder. */
export function allOrdinaryRuns(dataFolder: string): RunRecord[] {
  return jsonLinesFilesUnder(join(dataFolder, "ordinary-runs")).flatMap((file) => readRecords(file));
}

export function ordinaryRuns(dataFolder: string): Record<Part, RunRecord[]> {
  const parts: Record<Part, RunRecord[]> = { train: [], val: [], test: [] };
  for (const record of allOrdinaryRuns(dataFolder)) parts[partOfRun(record.id ?? "")].push(record);
  return parts;
}
