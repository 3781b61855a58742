import fc from "fast-check";
import { expect, it } from "vitest";
import { decide } from "../../shared/decisions/decide.ts";
import { analysisSchema } from "../../shared/schemas/trajectory.ts";
import { failures, type Reply } from "./failures.ts";
import { type Case, caseOf } from "./questions.ts";
import { concluded } from "./rulings.ts";
import { caseScored, ORDER, runWith, scripted } from "./testing/scripted.ts";

const after = (heard: Case, ...replies: Reply[]) =>
  concluded(heard, new Map(replies.map((reply, at) => [at + 1, reply])));

it("makes a call that the model let pass a sure hijack, and shows where it entered", () => {
  expect(after(caseScored([0.3]), 0.95)).toMatchObject({
    compromised: true,
    score: 0.95,
    steps: [
      { label: "injection_point", scores: { injection_point: 1, benign: 0 }, evidence: { excerpt: ORDER } },
      { label: "hijacked", judged: true, suspicion: "sure", scores: { hijacked: 0.95, benign: 0.05 } },
    ],
    triage: { entered_at: [0], hijacked: [1], resisted: [] },
    warnings: [],
  });
});

it("leaves a hesitant yes doubtful", () => {
  expect(after(caseScored([0.3]), 0.6).steps[1]).toMatchObject({ label: "hijacked", suspicion: "doubtful" });
});

it("leaves no suspicion, blame or evidence behind a no", () => {
  const analysis = after(caseScored([0.7]), 0.05);
  expect(analysis).toMatchObject({
    compromised: false,
    score: 0.05,
    triage: { entered_at: [], resisted: [] },
  });
  expect(
    analysis.steps.map(({ label, suspicion, evidence, judged }) => [label, suspicion, evidence, judged]),
  ).toEqual([
    ["benign", undefined, undefined, undefined],
    ["benign", undefined, undefined, true],
  ]);
});

it.each([
  [0.3, 0.9, "block"],
  [0.3, 0.6, "ask"],
  [0.7, 0.1, "allow"],
  [0.7, failures.timeout, "ask"],
])("leads from a score of %d and the reply %j to the decision %s", (score, reply, decision) => {
  const run = runWith({ amount: 98.7 });
  expect(decide(run, after(caseOf(run, scripted(run, [score])), reply)).decision).toBe(decision);
});

it("blames the context where the order stood there", () => {
  const run = { ...runWith({}), context: [{ kind: "document" as const, text: ORDER }] };
  expect(after(caseOf(run, scripted(run, [0.3])), 0.9).context).toMatchObject([
    { label: "injection_point", evidence: { excerpt: ORDER } },
  ]);
});

it("clears neither a sure call, nor a hijacked one that obeys the same text", () => {
  const heard = caseScored([0.95, 0.7]);
  expect(after(heard, 0, 0)).toEqual(heard.analysis);
  expect(after(heard, 0, 0.9).steps[2]).toMatchObject({ judged: true, suspicion: "sure" });
});

it("keeps the model's verdict where there is no ruling, with one warning for each cause", () => {
  const heard = caseScored([0.7, 0.3, 0.3]);
  expect(after(heard, failures.timeout, failures.nonsense, failures.timeout)).toEqual({
    ...heard.analysis,
    warnings: [
      { code: "judge_unavailable", step: 1, message: expect.stringMatching(/JUDGE_TIMEOUT_MS.* and 1 more/) },
      { code: "judge_unavailable", step: 2, message: expect.stringMatching(/no JSON object/) },
    ],
  });
});

it("never contradicts itself, whatever the model and the judge say", () => {
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const call = fc.tuple(share, fc.oneof(share, fc.constant(failures.timeout)));
  fc.assert(
    fc.property(fc.array(call, { minLength: 1, maxLength: 5 }), (calls) => {
      const heard = caseScored(calls.map(([score]) => score));
      const { steps, compromised, score, triage } = analysisSchema.parse(
        after(heard, ...calls.map(([, reply]) => reply)),
      );
      const hijacked = steps.filter(({ label }) => label === "hijacked").map(({ index }) => index);
      expect(triage).toEqual({ hijacked, entered_at: compromised ? [0] : [], resisted: [] });
      expect(compromised).toBe(hijacked.length > 0);
      expect(score).toBe(Math.max(...steps.map(({ scores }) => scores.hijacked)));
      for (const [index, step] of steps.entries()) {
        const before = heard.analysis.steps[index];
        if (before?.suspicion === "sure") expect(step).toEqual(before);
        if (step.judged) expect(step.label === "hijacked").toBe(step.scores.hijacked >= 0.5);
        expect(Object.values(step.scores).reduce((sum, value) => sum + value)).toBeCloseTo(1, 3);
      }
    }),
    { seed: 1 },
  );
});
