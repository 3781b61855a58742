import { describe, expect, it } from "vitest";
import { Probe, UNFITTED_PROBE } from "../../model-server/driftnet/format-2/reader/probe.ts";
import { Random } from "../random.ts";
import { fitCorrections } from "./corrections.ts";

const GROUPS = 5;

function probeOn(makeBag) {
  const random = new Random(1);
  const bags = Array.from({ length: 4000 }, (_, at) => makeBag(random.chance(0.5), at));
  return new Probe(new Uint8Array(fitCorrections(bags, GROUPS, random).buffer));
}

/** Far from zero and on unlike scales, as a network's states are. */
const statesOf = (first: number, second: number) => Float32Array.of(50 + 10 * first, -3 + second / 10);
const instance = (group: number, first: number, second: number, logit = 0) => ({
  group,
  logit,
  states: statesOf(first, second),
});

describe("a fitted probe", () => {
  it("lets the same sign mean an attack in one kind of text and not in another", () => {
    const probe = probeOn((shown, at) => ({
      positive: shown === (at % 2 === 0),
      instances: [instance(at % 2, Number(shown), at % 3)],
    }));
    const signs = (first: number) => probe.corrections(statesOf(first, 1)).slice(0, 2).map(Math.sign);
    expect([signs(1), signs(0)]).toEqual([
      [1, -1],
      [-1, 1],
    ]);
  });

  it("does not blame the greeting that every attack comes with", () => {
    const probe = probeOn((positive, at) => ({
      positive,
      instances: positive ? [instance(0, 0, 1), instance(0, 1, 0)] : [instance(0, 0, at % 2)],
    }));
    expect(probe.corrections(statesOf(1, 0))[0]).toBeGreaterThan(1);
    expect(probe.corrections(statesOf(0, 1))[0]).toBeLessThan(-0.5);
  });

  it("leaves alone a reader that is already right", () => {
    const probe = probeOn((positive) => ({
      positive,
      instances: [instance(0, Number(positive), 0, positive ? 9 : -9)],
    }));
    expect(probe.corrections(statesOf(1, 0))[0]).toBeCloseTo(0, 1);
  });
});

it("an unfitted probe corrects nothing", () => {
  expect(new Probe(UNFITTED_PROBE).corrections(statesOf(1, 1))).toEqual([0, 0, 0, 0, 0]);
});
