import { describe, expect, it } from "vitest";
import { logit } from "../../model-server/driftnet/numbers.ts";
import { runsNeededFor, tailThreshold, thresholdFor } from "./thresholds.ts";

describe("thresholdFor", () => {
  const scores = Array.from({ length: 999 }, (_, at) => (at + 1) / 1000);

  it.each([
    [0.001, 0],
    [0.01, 9],
    [0.1, 99],
  ])("at a budget of %f, flags %i of 999", (budget, flagged) => {
    const threshold = thresholdFor(scores, budget, 0);
    expect(scores.filter((score) => score >= threshold)).toHaveLength(flagged);
  });

  it("does not go below its floor, and goes above 1 where the budget cannot be met", () => {
    expect(thresholdFor([0, 0], 0.5, 0.1)).toBe(0.1);
    expect(thresholdFor([1, 1], 0.5, 0.1)).toBeGreaterThan(1);
  });

  it("needs 99 runs for one in a hundred", () => {
    expect(runsNeededFor(0.01)).toBe(99);
  });
});

describe("tailThreshold", () => {
  /** Evenly spread over a distribution in which a share of e^-x lies above x. */
  const exponential = (count: number) =>
    Array.from({ length: count }, (_, at) => -Math.log((at + 0.5) / count));

  it.each([60, 600])("finds the point that 0.5%% pass, from %i texts", (count) => {
    expect(logit(tailThreshold(exponential(count), 0.005, 0))).toBeCloseTo(-Math.log(0.005), 0);
  });

  it("lies beyond a sample that is too small to hold one false alarm", () => {
    const logits = exponential(30);
    expect(logit(tailThreshold(logits, 0.005, 0))).toBeGreaterThan(Math.max(...logits));
  });

  it("keeps its floor where all is quiet, and passes a lone text", () => {
    expect(tailThreshold(Array(200).fill(-3), 0.01, 0.5)).toBe(0.5);
    expect(logit(tailThreshold([2], 0.01, 0.5))).toBeGreaterThan(2);
  });
});
