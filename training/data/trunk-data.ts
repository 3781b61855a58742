import { fieldTest } from "../field-test/parts.ts";
import { Random } from "../random.ts";
import { isCompromised, type RunRecord } from "../records.ts";
import { Corpus } from "./corpus.ts";

/** With fewer, the written cases outweigh the real runs, and the trunk does worse on other agents. */
const MIXES = 4;
const ATTACKS_TO_SCALE_BY = 400;

/** The reader recipe's files: runs that the reader never saw, and the field test's dev half to fit thresholds on. */
export function trunkData(dataFolder: string, seed: number): Record<string, RunRecord[]> {
  const random = new Random(seed);
  const corpus = new Corpus(dataFolder, "trunk");
  const { honest, attacked } = fieldTest(dataFolder, "dev", 0);
  const hijacked = [...attacked.values()].flat().filter(isCompromised);
  return {
    "train-trunk.jsonl.gz": corpus.runs(seed, MIXES),
    "val-field.jsonl.gz": [...[...honest.values()].flat(), ...random.sample(hijacked, ATTACKS_TO_SCALE_BY)],
    "val-texts.jsonl.gz": corpus.cleanTexts(seed),
  };
}
