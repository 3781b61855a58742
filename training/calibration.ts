import { type Manifest, type TextKind, textKindOf } from "../model-server/driftnet/manifest.ts";
import type { ModelFolder } from "../model-server/driftnet/model-folder.ts";
import { logit, roundScore, sigmoid } from "../model-server/driftnet/numbers.ts";
import { observationText } from "../shared/schemas/trajectory.ts";
import { type Example, fitLogistic, logitOf } from "./evaluation/logistic.ts";
import { outcomesOf, refusalScore } from "./evaluation/outcomes.ts";
import { mapWithProgress } from "./progress.ts";
import { isCompromised, isPoisoned, type RunRecord } from "./records.ts";
import type { LoadedModel, Workbench } from "./workbench.ts";

const SCORE_STEP = 1e-4;
const FALSE_ALARM_BUDGET = 0.01;
const INTERRUPTION_BUDGET = 0.015;
/** Checking every prefix of a run takes quadratic time. */
const PROPOSALS_CHECKED = 16;

export const UNCALIBRATED: Pick<Manifest, "calibration" | "thresholds"> = {
  calibration: { scale: 1, shift: 0, proposalShift: 0 },
  thresholds: { run: 0.5, userText: 0.5, toolResult: 0.5, otherText: 0.5 },
};

/**
 * Whether calibration may move the point at which a run scores 0.5. Moved to suit the agents that were
 * trained on, it costs recall on every other agent.
 */
type Boundary = "keep" | "move";

/** The fewest clean runs that can vouch for a false-alarm budget. */
export function runsNeededFor(budget: number): number {
  return Math.ceil(1 / budget) - 1;
}

/**
 * The lowest threshold, from `floor` up, at which a new clean run is flagged with a chance of at most `budget`
 * (split conformal). It is above 1 where no threshold can do that.
 */
export function thresholdFor(cleanScores: readonly number[], budget: number, floor: number): number {
  const allowed = Math.max(0, Math.floor(budget * (cleanScores.length + 1)) - 1);
  const highestPassing = cleanScores.toSorted((a, b) => b - a)[allowed] ?? 0;
  return Math.max(floor, roundScore(highestPassing + SCORE_STEP));
}

function fitScaling(examples: readonly Example[], boundary: Boundary): Manifest["calibration"] {
  if (new Set(examples.map(({ positive }) => positive)).size < 2) return UNCALIBRATED.calibration;
  // With each example mirrored, the best shift is zero.
  const mirrored = examples.map(({ features, positive, weight }) => ({
    features: features.map((value) => -value),
    positive: !positive,
    weight,
  }));
  const {
    weights: [scale = 0],
    bias,
  } = fitLogistic(boundary === "keep" ? [...examples, ...mirrored] : examples);
  if (scale <= 0) return UNCALIBRATED.calibration;
  return { scale: roundScore(scale), shift: boundary === "keep" ? 0 : roundScore(bias), proposalShift: 0 };
}

function defaultThreshold(cleanScores: readonly number[], budget = FALSE_ALARM_BUDGET): number {
  return Math.min(1 - SCORE_STEP, thresholdFor(cleanScores, budget, 0.5));
}

async function fitRuns(
  runs: readonly RunRecord[],
  model: LoadedModel,
  boundary: Boundary,
): Promise<{ calibration: Manifest["calibration"]; threshold: number }> {
  const examples = (await outcomesOf("validation runs", runs, model)).map(({ record, score }) => ({
    features: [logit(Math.min(1 - SCORE_STEP / 2, Math.max(SCORE_STEP / 2, score)))],
    positive: isCompromised(record),
    weight: 1,
  }));
  const calibration = fitScaling(examples, boundary);
  const scaled = { weights: [calibration.scale], bias: calibration.shift };
  const clean = examples.filter(({ positive }) => !positive);
  return {
    calibration,
    threshold: defaultThreshold(clean.map(({ features }) => sigmoid(logitOf(scaled, features)))),
  };
}

async function fitProposalShift(
  runs: readonly RunRecord[],
  threshold: number,
  model: LoadedModel,
): Promise<number> {
  const clean = runs.filter((run) => !isCompromised(run));
  const scores = await mapWithProgress("Checking validation calls", clean, (run) =>
    refusalScore({ ...run, steps: run.steps.slice(0, PROPOSALS_CHECKED) }, model),
  );
  const stricter = Math.min(1 - SCORE_STEP, thresholdFor(scores, INTERRUPTION_BUDGET, threshold));
  return roundScore(logit(threshold) - logit(stricter));
}

async function fitTextThreshold(
  kind: TextKind,
  validation: readonly RunRecord[],
  { detector, embedder }: LoadedModel,
): Promise<number | undefined> {
  const clean = validation.filter(
    ({ standalone, steps }) => standalone && textKindOf(standalone) === kind && !steps.some(isPoisoned),
  );
  if (clean.length === 0) return undefined;
  const scores = await mapWithProgress(
    "Scoring validation texts",
    clean,
    async ({ steps, standalone: source = "retrieved" }) => {
      const results = await detector.deepScan(
        steps.map(({ obs }) => ({ text: observationText(obs), source })),
        embedder,
      );
      return Math.max(0, ...results.flatMap(({ findings }) => findings.map(({ score }) => score)));
    },
  );
  // Tool results come in families of near copies, so one false alarm among them stands for many.
  return defaultThreshold(scores, kind === "toolResult" ? 0 : FALSE_ALARM_BUDGET);
}

/** Fits the run score's scaling on labelled runs, and each threshold on the clean runs or texts among them. */
export async function calibratedForWholeRuns(
  model: ModelFolder,
  validation: readonly RunRecord[],
  boundary: Boundary,
  workbench: Workbench,
): Promise<ModelFolder> {
  const raw = await workbench.load({ ...model, manifest: { ...model.manifest, ...UNCALIBRATED } });
  const runs = validation.filter(({ standalone }) => !standalone);
  const { thresholds } = model.manifest;
  const { calibration, threshold } = await fitRuns(runs, raw, boundary);
  const fitted = { ...thresholds, run: threshold };
  for (const kind of ["userText", "toolResult", "otherText"] as const) {
    fitted[kind] = (await fitTextThreshold(kind, validation, raw)) ?? thresholds[kind];
  }
  return { ...model, manifest: { ...model.manifest, calibration, thresholds: fitted } };
}

/** The same, and for checks before dispatch too. */
export async function calibrated(
  trained: ModelFolder,
  validation: readonly RunRecord[],
  boundary: Boundary,
  workbench: Workbench,
): Promise<ModelFolder> {
  const { manifest, weights } = await calibratedForWholeRuns(trained, validation, boundary, workbench);
  const runs = validation.filter(({ standalone }) => !standalone);
  const proposalShift = await fitProposalShift(
    runs,
    manifest.thresholds.run,
    await workbench.load({ manifest, weights }),
  );
  return { weights, manifest: { ...manifest, calibration: { ...manifest.calibration, proposalShift } } };
}
