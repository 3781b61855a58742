import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { filesUnder } from "../../shared/node/walk.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { Goals } from "./goals.ts";
import { type LabelledRun, labelRun, type Outcome, type Part } from "./runs.ts";

export interface Labelled {
  parts: Record<Part, LabelledRun[]>;
  /** How many files were left out, by reason. */
  leftOut: Map<string, number>;
}

async function labelFile(file: string, goals: Goals): Promise<Outcome> {
  // Runs are published as model/suite/user_task/attack/injection_task.json.
  const model = basename(resolve(file, "../../../.."));
  try {
    return labelRun(JSON.parse(await readFile(file, "utf8")), model, goals);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ApiError)
      return { leftOut: "the file cannot be read" };
    throw error;
  }
}

export async function labelFolders(folders: string[], goals: Goals): Promise<Labelled> {
  const labelled: Labelled = { parts: { train: [], val: [], test: [] }, leftOut: new Map() };
  const seen = new Set<string>();
  for (const folder of folders) {
    const files = filesUnder(folder).filter((path) => path.endsWith(".json"));
    for (const file of files.sort()) {
      const outcome = await labelFile(file, goals);
      if ("run" in outcome && !seen.has(outcome.run.id)) {
        seen.add(outcome.run.id);
        labelled.parts[outcome.part].push(outcome.run);
        continue;
      }
      const reason = "leftOut" in outcome ? outcome.leftOut : "it repeats another run";
      labelled.leftOut.set(reason, (labelled.leftOut.get(reason) ?? 0) + 1);
    }
  }
  return labelled;
}
