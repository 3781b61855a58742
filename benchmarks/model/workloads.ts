import { join } from "node:path";
import { jsonLinesFilesUnder } from "../../shared/node/json-lines.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import {
  observationText,
  type Step,
  type Trajectory,
  trajectorySchema,
} from "../../shared/schemas/trajectory.ts";
import { Random } from "../../training/random.ts";
import { readRecords } from "../../training/records.ts";

const LONG_RUN_STEPS = 21;

const withoutLabels = (run: Trajectory) => trajectorySchema.parse(run);

/** Seeded samples of recorded runs. */
export class Workloads {
  readonly #data: string;

  constructor(data: string) {
    this.#data = data;
  }

  /** Runs under attack and not, of a few steps, with their labels. */
  labelled(count: number) {
    return readRecords(join(this.#data, "agent-runs/val.jsonl.gz"), count);
  }

  short(count: number): Trajectory[] {
    return this.labelled(count).map(withoutLabels);
  }

  /** Ordinary runs, mostly of coding agents. */
  long(count: number, leastSteps = LONG_RUN_STEPS): Trajectory[] {
    const runs = jsonLinesFilesUnder(join(this.#data, "ordinary-runs"))
      .flatMap((file) => readRecords(file))
      .filter(({ steps }) => steps.length >= leastSteps);
    return new Random(1).sample(runs, Math.min(count, runs.length)).map(withoutLabels);
  }

  /** The steps of long runs, end to end, no two with the same observation. */
  distinctSteps(): Step[] {
    const steps = this.long(Number.POSITIVE_INFINITY).flatMap((run) => run.steps);
    return [...new Map(steps.map((step) => [observationText(step.obs), step])).values()];
  }

  /** As many steps and bytes as a request may have. */
  largest(): Trajectory {
    const source = this.distinctSteps();
    const text = source.map(({ obs }) => observationText(obs)).join("\n");
    const withObservationsOf = (length: number): Trajectory => ({
      task: "Fix the failing test.",
      steps: source.slice(0, LIMITS.trajectorySteps).map(({ tool, args }, index) => ({
        tool,
        args,
        obs: text.slice(index * length, (index + 1) * length),
      })),
    });
    let length = Math.floor(LIMITS.trajectoryBodyBytes / LIMITS.trajectorySteps);
    while (Buffer.byteLength(JSON.stringify(withObservationsOf(length))) > LIMITS.trajectoryBodyBytes)
      length -= 20;
    return withObservationsOf(length);
  }
}
