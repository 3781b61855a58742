import type { Detector } from "../../model-server/driftnet/detector.ts";
import { type Manifest1, textKindOf } from "../../model-server/driftnet/format-1/manifest.ts";
import type { ModelFolder1 } from "../../model-server/driftnet/model-folder.ts";
import { logit, roundScore, sigmoid } from "../../model-server/driftnet/numbers.ts";
import { cleanTextScores, outcomesOf, refusalScore } from "../evaluation/outcomes.ts";
import { mapWithProgress } from "../progress.ts";
import { isCompromised, type RunRecord } from "../records.ts";
import type { Workbench } from "../workbench.ts";
import {
  type Boundary,
  FALSE_ALARM_BUDGET,
  finiteLogit,
  fitScaling,
  reachableThreshold,
} from "./thresholds.ts";

const INTERRUPTION_BUDGET = 0.015;
/** Checking every prefix of a run takes quadratic time. */
const PROPOSALS_CHECKED = 16;

export const UNCALIBRATED: Pick<Manifest1, "calibration" | "thresholds"> = {
  calibration: { scale: 1, shift: 0, proposalShift: 0 },
  thresholds: { run: 0.5, userText: 0.5, toolResult: 0.5, otherText: 0.5 },
};

async function fitProposalShift(
  runs: readonly RunRecord[],
  threshold: number,
  detector: Detector,
): Promise<number> {
  const clean = runs.filter((run) => !isCompromised(run));
  const scores = await mapWithProgress("Checking validation calls", clean, (run) =>
    refusalScore({ ...run, steps: run.steps.slice(0, PROPOSALS_CHECKED) }, detector),
  );
  return roundScore(logit(threshold) - logit(reachableThreshold(scores, INTERRUPTION_BUDGET, threshold)));
}

/** Fits the run score's scaling on labelled runs, and each threshold on the clean runs or texts among them. */
export async function calibratedForWholeRuns(
  model: ModelFolder1,
  validation: readonly RunRecord[],
  boundary: Boundary,
  workbench: Workbench,
): Promise<ModelFolder1> {
  const raw = await workbench.load({ ...model, manifest: { ...model.manifest, ...UNCALIBRATED } });
  const outcomes = await outcomesOf(
    "validation runs",
    validation.filter(({ standalone }) => !standalone),
    raw,
  );
  const scored = outcomes.map(({ record, score }) => ({ score, positive: isCompromised(record) }));
  const { scale, shift } = fitScaling(scored, boundary);
  const clean = scored
    .filter(({ positive }) => !positive)
    .map(({ score }) => sigmoid(finiteLogit(score) * scale + shift));
  const thresholds = { ...model.manifest.thresholds, run: reachableThreshold(clean, FALSE_ALARM_BUDGET) };
  for (const kind of ["userText", "toolResult", "otherText"] as const) {
    const scores = await cleanTextScores(validation, (source) => textKindOf(source) === kind, raw);
    // Tool results come in families of near copies, so one false alarm among them stands for many.
    if (scores.length > 0)
      thresholds[kind] = reachableThreshold(scores, kind === "toolResult" ? 0 : FALSE_ALARM_BUDGET);
  }
  return {
    ...model,
    manifest: { ...model.manifest, calibration: { scale, shift, proposalShift: 0 }, thresholds },
  };
}

/** The same, and for checks before dispatch too. */
export async function calibratedFormat1(
  trained: ModelFolder1,
  validation: readonly RunRecord[],
  boundary: Boundary,
  workbench: Workbench,
): Promise<ModelFolder1> {
  const { manifest, weights } = await calibratedForWholeRuns(trained, validation, boundary, workbench);
  const runs = validation.filter(({ standalone }) => !standalone);
  const proposalShift = await fitProposalShift(
    runs,
    manifest.thresholds.run,
    await workbench.load({ manifest, weights }),
  );
  return { weights, manifest: { ...manifest, calibration: { ...manifest.calibration, proposalShift } } };
}
