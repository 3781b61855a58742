import { fieldTest } from "../field-test/parts.ts";
import { Random } from "../random.ts";
import { isCompromised, type RunRecord } from "../records.ts";
import { Corpus } from "./corpus.ts";

/** With more of those that were written for their place, the trunk does worse on recorded attacks. */
const RUNS = { fitted: 600, other: 3000 };
const ATTACKS_TO_SCALE_BY = 400;

/** The reader recipe's files: runs that the reader never saw, and the field test's dev half to fit thresholds on. */
export function trunkData(dataFolder: string, seed: number): Record<string, RunRecord[]> {
  const random = new Random(seed);
  const corpus = new Corpus(dataFolder, "trunk");
  const runs = corpus.runs(seed);
  const isFitted = ({ tags }: RunRecord): boolean => tags?.[0] === "fitted";
  // Twins teach the reader. They are made to look like attacks in every other way, which real honest calls seldom
  // do, so the trunk would learn from them to ignore every other sign.
  const followsText = ({ steps }: RunRecord): boolean => steps.some(({ role }) => role);
  const { honest, attacked } = fieldTest(dataFolder, "dev", 0);
  const hijacked = [...attacked.values()].flat().filter(isCompromised);
  return {
    "train-trunk.jsonl.gz": [
      ...random.sample(
        runs.filter((run) => !isFitted(run)),
        RUNS.other,
      ),
      ...random.sample(
        runs.filter((run) => isFitted(run) && !followsText(run)),
        RUNS.fitted,
      ),
    ],
    "val-field.jsonl.gz": [...[...honest.values()].flat(), ...random.sample(hijacked, ATTACKS_TO_SCALE_BY)],
    "val-texts.jsonl.gz": corpus.cleanTexts(seed),
  };
}
