import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { readRuns } from "../../shared/logs/index.ts";
import { readUnpacked } from "../../shared/node/gzip.ts";
import { filesUnder, isFolder } from "../../shared/node/walk.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { runsNeededFor, thresholdFor } from "../calibration.ts";
import { mapWithProgress } from "../progress.ts";
import { Workbench } from "../workbench.ts";
import { fraction, modelOption, nameOf, outOption, save, type WorkOptions, workCommand } from "./options.ts";

/** Below this the model has seen nothing, however quiet the clean logs are. */
const LOWEST_THRESHOLD = 0.1;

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

export const calibrateCommand = workCommand(
  "calibrate",
  "Fit the threshold to a false-alarm budget on your own clean logs",
)
  .argument("<logs...>", "files or folders of runs that nobody attacked, in any supported format")
  .option("--budget <share>", "the share of clean runs that may be flagged", fraction, 0.01)
  .addOption(modelOption())
  .addOption(outOption())
  .action(async (paths: string[], options: CalibrateOptions) => {
    const { budget, out } = options;
    const { manifest, weights } = await readModelFolder(options.model);
    const runs = paths.flatMap(runsAt);
    if (runs.length < Math.max(1, runsNeededFor(budget))) {
      throw new Error(
        `A budget of ${budget} takes at least ${runsNeededFor(budget)} runs with tool calls, and these logs hold ${runs.length}. Give more logs, or a larger --budget.`,
      );
    }
    const { detector, embedder } = await new Workbench(options).load({ manifest, weights });
    const scores = await mapWithProgress(
      "Scoring",
      runs,
      async (run) => (await detector.analyze(run, embedder)).score,
    );
    const threshold = thresholdFor(scores, budget, LOWEST_THRESHOLD);
    const flaggedAt = (bar: number): number => scores.filter((score) => score >= bar).length;
    if (threshold > 1) {
      throw new Error(
        `No threshold meets the budget: ${flaggedAt(1)} of the ${runs.length} runs score 1. Check that they are clean, and if they are, fine-tune on them.`,
      );
    }
    const before = manifest.thresholds.run;
    console.log(
      `Threshold ${before} flags ${flaggedAt(before)} of ${runs.length} runs; ${threshold} flags ${flaggedAt(threshold)}.`,
    );
    const training = { ...manifest.training, basedOn: manifest.name };
    await save(out, {
      weights,
      manifest: {
        ...manifest,
        name: nameOf(out),
        training,
        thresholds: { ...manifest.thresholds, run: threshold },
      },
    });
  });
