import { describe, expect, it } from "vitest";
import { runsNeededFor, thresholdFor } from "./thresholds.ts";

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
