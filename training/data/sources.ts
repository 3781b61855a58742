import { createHash } from "node:crypto";
import { join } from "node:path";
import { jsonLinesFilesUnder } from "../../shared/node/json-lines.ts";
import { type RunRecord, readRecords } from "../records.ts";

export type Part = "train" | "val" | "test";

export function hashByte(text: string, index: number): number {
  return createHash("sha256").update(text).digest()[index] as number;
}

/** By task, which is the middle of the id, so that sources which share tasks put them on one side. */
export function partOfRun(id: string): Part {
  const fifth = hashByte(id.split("/")[1] ?? "", 0) % 5;
  return fifth === 3 ? "val" : fifth === 4 ? "test" : "train";
}

/** The runs that nobody attacked, from every source in the data folder. */
export function ordinaryRuns(dataFolder: string): Record<Part, RunRecord[]> {
  const files = jsonLinesFilesUnder(join(dataFolder, "ordinary-runs"));
  const parts: Record<Part, RunRecord[]> = { train: [], val: [], test: [] };
  for (const record of files.flatMap((file) => readRecords(file)))
    parts[partOfRun(record.id ?? "")].push(record);
  return parts;
}
