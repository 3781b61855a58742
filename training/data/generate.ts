import { existsSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../random.ts";
import { type RunRecord, readRecords } from "../records.ts";
import { readLibrary } from "./library.ts";
import { RunMix } from "./run-mix.ts";
import { ordinaryRuns } from "./sources.ts";
import { textMix, textRecord, unseenObservations } from "./text-mix.ts";
import { documentsIn, publicTexts } from "./text-sets.ts";

export const TRAINING_FILES = ["scenarios", "agent-runs", "ordinary-runs", "borrowed", "texts"].map(
  (name) => `train-${name}.jsonl.gz`,
);

/** A named part of a folder of runs, packed or not. */
export function partFile(folder: string, name: string): string {
  const packed = join(folder, `${name}.jsonl.gz`);
  return existsSync(packed) ? packed : join(folder, `${name}.jsonl`);
}

/** The relation recipe's training data, and the held-out parts of the sources that come unsplit. */
export function relationData(
  dataFolder: string,
  options: { seed: number; documents?: string },
): Record<string, RunRecord[]> {
  const library = readLibrary();
  const ordinary = ordinaryRuns(dataFolder);
  const recorded = readRecords(partFile(join(dataFolder, "agent-runs"), "train"));
  const texts = [...publicTexts(dataFolder), ...(options.documents ? documentsIn(options.documents) : [])];
  // A generator for each file, so that a change to one leaves the others' embeddings cached.
  const random = (file: number): Random => new Random(options.seed * TRAINING_FILES.length + file);
  const runs = [
    new RunMix(library, random(0)).scenarios(),
    new RunMix(library, random(1)).fromAgentRuns(recorded, ordinary.train),
    new RunMix(library, random(2)).fromOrdinaryRuns(ordinary.train),
    new RunMix(library, random(3)).borrowed(recorded, ordinary.train),
  ];
  const training = [
    ...runs,
    textMix(
      texts.filter(({ heldOut }) => !heldOut),
      runs.flat(),
      library,
      random(4),
    ),
  ];
  return {
    ...Object.fromEntries(TRAINING_FILES.map((name, at) => [name, training[at]])),
    "val-ordinary.jsonl.gz": ordinary.val,
    "val-texts.jsonl.gz": texts.filter(({ heldOut }) => heldOut).map(textRecord),
    "val-observations.jsonl.gz": unseenObservations(
      readRecords(partFile(join(dataFolder, "agent-runs"), "val")),
      recorded,
    ),
    "test-ordinary.jsonl.gz": ordinary.test,
  };
}
