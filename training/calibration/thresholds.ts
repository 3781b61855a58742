import { logit, roundScore, sigmoid, sum } from "../../model-server/driftnet/numbers.ts";
import { type Example, fitLogistic } from "../evaluation/logistic.ts";

const SCORE_STEP = 1e-4;
export const FALSE_ALARM_BUDGET = 0.01;

/**
 * Whether calibration may move the point at which a run scores 0.5. Moved to suit the agents that were
 * trained on, it costs recall on every other agent.
 */
export type Boundary = "keep" | "move";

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

/** The same, but one that a score can reach. */
export function reachableThreshold(cleanScores: readonly number[], budget: number, floor = 0.5): number {
  return Math.min(1 - SCORE_STEP, thresholdFor(cleanScores, budget, floor));
}

/** The highest tenth of the scores, and at least so many, show how fast the tail falls. */
const TAIL = { share: 0.1, least: 10 };

/**
 * The threshold that `budget` of new clean texts pass, from an exponential fit to the highest logits. Unlike the
 * highest few scores, it is steady on a small sample, and can lie beyond them all.
 */
export function tailThreshold(cleanLogits: readonly number[], budget: number, floor: number): number {
  const sorted = cleanLogits.toSorted((a, b) => b - a);
  const count = Math.max(TAIL.least, Math.round(TAIL.share * sorted.length));
  const foot = sorted[Math.min(count, sorted.length - 1)] as number;
  const excesses = sorted.filter((value) => value > foot).map((value) => value - foot);
  const rarity = Math.log(excesses.length / (budget * sorted.length));
  const reach = rarity > 0 ? (sum(excesses) / excesses.length) * rarity : 0;
  return Math.min(1 - SCORE_STEP, Math.max(floor, roundScore(sigmoid(foot + reach) + SCORE_STEP)));
}

/** Of a rounded score, which may be 0 or 1. */
export function finiteLogit(score: number): number {
  return logit(Math.min(1 - SCORE_STEP / 2, Math.max(SCORE_STEP / 2, score)));
}

/** Platt scaling. It changes nothing where the scores cannot tell it anything. */
export function fitScaling(
  scored: readonly { score: number; positive: boolean }[],
  boundary: Boundary,
): { scale: number; shift: number } {
  const unchanged = { scale: 1, shift: 0 };
  if (new Set(scored.map(({ positive }) => positive)).size < 2) return unchanged;
  // With each example mirrored, the best shift is zero.
  const examples = (boundary === "keep" ? [1, -1] : [1]).flatMap((sign) =>
    scored.map(
      ({ score, positive }): Example => ({
        features: [sign * finiteLogit(score)],
        positive: positive === sign > 0,
        weight: 1,
      }),
    ),
  );
  const {
    weights: [scale = 0],
    bias,
  } = fitLogistic(examples);
  return scale > 0
    ? { scale: roundScore(scale), shift: boundary === "keep" ? 0 : roundScore(bias) }
    : unchanged;
}
