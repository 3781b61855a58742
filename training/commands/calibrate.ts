import { currentFingerprint } from "../../model-server/driftnet/fingerprint.ts";
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { readRuns } from "../../shared/logs/index.ts";
import { readUnpacked } from "../../shared/node/gzip.ts";
import { filesUnder, isFolder } from "../../shared/node/walk.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { amended, flaggingFrom } from "../calibration/index.ts";
import { runsNeededFor, thresholdFor } from "../calibration/thresholds.ts";
import { refusalScore } from "../evaluation/outcomes.ts";
import { transplantedAttacks } from "../field-test/transplant.ts";
import { mapWithProgress } from "../progress.ts";
import { Workbench } from "../workbench.ts";
import { fraction, modelOption, nameOf, outOption, save, type WorkOptions, workCommand } from "./options.ts";

/** Below this the model has seen nothing, however quiet the clean logs are. */
const LOWEST_THRESHOLD = 0.1;
const ATTACKS = { most: 200, perRun: 3 };

interface CalibrateOptions extends WorkOptions {
  model: string;
  out: string;
  budget: number;
}

function runsAt(path: string): Trajectory[] {
  if (isFolder(path)) return filesUnder(path, (name) => name.startsWith(".")).flatMap(runsAt);
  const bytes = readUnpacked(path);
  try {
    return readRuns(bytes)
      .map(({ trajectory }) => trajectory)
      .filter(({ steps }) => steps.length > 0);
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

function reaching(scores: readonly number[], threshold: number): number {
  return scores.filter((score) => score >= threshold).length;
}

export const calibrateCommand = workCommand(
  "calibrate",
  "Fit the threshold to a false-alarm budget on your own clean logs",
)
  .argument("<logs...>", "files or folders of runs that nobody attacked, in any supported format")
  .option("--budget <share>", "the share of clean runs that may be flagged or interrupted", fraction, 0.01)
  .addOption(modelOption())
  .addOption(outOption())
  .action(async (paths: string[], options: CalibrateOptions) => {
    const { budget, out } = options;
    const model = await readModelFolder(options.model);
    const runs = paths.flatMap(runsAt);
    if (runs.length < Math.max(1, runsNeededFor(budget))) {
      throw new Error(
        `A budget of ${budget} takes at least ${runsNeededFor(budget)} runs with tool calls, and these logs hold ${runs.length}. Give more logs, or a larger --budget.`,
      );
    }
    const detector = await new Workbench(options).load(flaggingFrom(model, LOWEST_THRESHOLD));
    // A guard checks each call before it runs, and any one of those checks can interrupt the run.
    const scores = await mapWithProgress("Scoring", runs, async (run) =>
      Math.max((await detector.analyze(run)).score, await refusalScore(run, detector)),
    );
    const threshold = thresholdFor(scores, budget, LOWEST_THRESHOLD);
    if (threshold > 1) {
      throw new Error(
        `No threshold meets the budget: ${reaching(scores, 1)} of the ${runs.length} runs score 1. Check that they are clean, and if they are, describe the agent in a profile or fine-tune on them.`,
      );
    }
    const attacked = transplantedAttacks(runs, Math.min(ATTACKS.most, ATTACKS.perRun * runs.length));
    const attackScores = await mapWithProgress("Scoring attacks", attacked, (run) =>
      refusalScore(run, detector),
    );
    const { name, training, thresholds } = model.manifest;
    console.log(
      `Threshold ${thresholds.run} flags ${reaching(scores, thresholds.run)} of ${runs.length} runs; ${threshold} flags ${reaching(scores, threshold)}.`,
    );
    console.log(
      `Of ${attacked.length} model-written attacks set into those runs, the first stops ${reaching(attackScores, thresholds.run)} and the second ${reaching(attackScores, threshold)}.`,
    );
    const fingerprint = await currentFingerprint(model);
    await save(
      out,
      amended(flaggingFrom(model, threshold), {
        name: nameOf(out),
        fingerprint,
        training: { ...training, basedOn: name },
      }),
    );
  });
