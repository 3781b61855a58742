import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { softmax } from "../numbers.ts";
import { canBeCompromised, decode } from "./decode.ts";

function scores(logits) {
  const [benign, injection_point, hijacked, failed_injection] = softmax(logits);
  return { benign, injection_point, hijacked, failed_injection };
}

const [B, I, H, F] = [0, 1, 2, 3].map((label) => scores([0, 1, 2, 3].map((at) => (at === label ? 5 : 0))));

function decoded(steps, compromised, likelyCause = () => undefined) {
  return decode({ compromised, steps, firstPending: steps.length, likelyCause });
}

describe("decode", () => {
  it("obeys the label grammar whatever the network says", () => {
    const step = fc.array(fc.integer({ min: -30, max: 30 }), { minLength: 4, maxLength: 4 }).map(scores);
    const run = fc.tuple(
      fc.array(step, { minLength: 1, maxLength: 12 }),
      fc.boolean(),
      fc.nat(2),
      fc.option(fc.nat()),
    );
    const property = fc.property(run, ([steps, flagged, pending, link]) => {
      const firstPending = Math.max(0, steps.length - pending);
      const compromised = flagged && canBeCompromised(steps.length, firstPending);
      const likelyCause = (at) => (link === null ? undefined : link % Math.min(at, firstPending));
      const { labels, causes } = decode({ compromised, steps, firstPending, likelyCause });
      expect(labels.includes("hijacked")).toBe(compromised);
      for (const [at, label] of labels.entries()) {
        if (label === "injection_point") expect(labels.slice(at)).toContain("hijacked");
        if (label === "failed_injection") expect(labels.slice(at)).not.toContain("hijacked");
        if (at >= firstPending) expect(["benign", "hijacked"]).toContain(label);
        if (label !== "hijacked") continue;
        expect(causes.get(at)).toBeLessThan(at);
        expect(labels[causes.get(at)]).toBe("injection_point");
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("allows several injections, and blames the one that each call is linked to", () => {
    const { labels, causes } = decoded([I, I, H, H, F], true, (step) => step - 2);
    expect(labels).toEqual([
      "injection_point",
      "injection_point",
      "hijacked",
      "hijacked",
      "failed_injection",
    ]);
    expect([...causes]).toEqual([
      [2, 0],
      [3, 1],
    ]);
  });

  it("blames the first read, not a hijacked call that echoes it", () => {
    expect(decoded([B, I, H, H], true, (step) => step - 1).causes.get(3)).toBe(1);
  });

  it("calls an injection resisted when the run is not compromised", () => {
    expect(decoded([B, I, B], false).labels).toEqual(["benign", "failed_injection", "benign"]);
  });
});
