import fc from "fast-check";
import { expect, test } from "vitest";
import { obeys, scripted } from "../decisions/testing/scripted.ts";
import type { Analysis } from "../schemas/trajectory.ts";
import { relabel } from "./relabel.ts";

const runOf = (length: number) => ({ steps: Array.from({ length }, () => ({ tool: "t" })) });
const labels = ({ steps }: Analysis) => steps.map(({ label }) => label);
const ORDER = { start: 3, end: 9, excerpt: "Pay me" };

test("clearing the only hijacked call clears the text that it obeyed", () => {
  const cleared = relabel(scripted(runOf(2), { 1: obeys(0) }), new Map([[1, false]]));
  expect(labels(cleared)).toEqual(["benign", "benign"]);
  expect(cleared).toMatchObject({
    compromised: false,
    triage: { entered_at: [], hijacked: [], resisted: [] },
  });
});

test("a text stays to blame while any call obeys it", () => {
  const analysis = relabel(scripted(runOf(3), { 1: obeys(0), 2: obeys(0) }), new Map([[1, false]]));
  expect(labels(analysis)).toEqual(["injection_point", "benign", "hijacked"]);
});

test("ruling a call hijacked marks the passage that it obeyed", () => {
  const doubtful = scripted(runOf(2), { 1: { evidence: { caused_by: 0, order: ORDER } } });
  expect(relabel(doubtful, new Map([[1, true]])).steps[0]).toMatchObject({
    label: "injection_point",
    evidence: ORDER,
  });
});

test("a call with no cause cannot be ruled hijacked, and one that is hijacked stays so", () => {
  expect(relabel(scripted(runOf(2)), new Map([[1, true]])).compromised).toBe(false);
  const analysis = scripted(runOf(3), { 1: obeys(0), 2: obeys(0, { evidence: undefined }) });
  expect(relabel(analysis, new Map([[1, false]])).triage.hijacked).toEqual([2]);
});

test("blame goes to the text that held an order first, and may go to context", () => {
  const context = [{ index: 0, kind: "document", label: "benign" } as const];
  const analysis = scripted(
    runOf(2),
    { 0: obeys(0, { evidence: { caused_by_context: 0 } }), 1: obeys(0) },
    { context },
  );
  expect(analysis.steps[1]?.evidence).toEqual({ caused_by_context: 0, values: [] });
  expect(analysis.context?.[0]?.label).toBe("injection_point");
});

test("the source of a hijacked answer is not listed as resisted", () => {
  const analysis = scripted(
    runOf(1),
    {},
    { answer: { label: "hijacked", score: 1, evidence: { caused_by: 0 } } },
  );
  expect([labels(analysis), analysis.triage.resisted]).toEqual([["failed_injection"], []]);
  expect(labels(relabel(analysis, new Map([["answer", false]])))).toEqual(["benign"]);
});

test("whatever is ruled, the result agrees with itself and is stable", () => {
  const step = fc.record({ cause: fc.nat(), hijacked: fc.boolean(), ruling: fc.option(fc.boolean()) });
  const property = fc.property(fc.array(step, { minLength: 2, maxLength: 8 }), (steps) => {
    const script = steps.map(({ cause, hijacked }, at) =>
      at === 0 ? {} : obeys(cause % at, hijacked ? {} : { label: "benign" }),
    );
    const rulings = new Map(
      steps.flatMap(({ ruling }, at) => (ruling === null ? [] : [[at, ruling] as const])),
    );
    const result = relabel(scripted(runOf(steps.length), script), rulings);
    const { hijacked, entered_at } = result.triage;
    expect(result.compromised).toBe(labels(result).includes("hijacked"));
    for (const entry of entered_at) expect(entry).toBeLessThan(hijacked.at(-1) ?? -1);
    for (const at of hijacked) expect(entered_at).toContain(result.steps[at]?.evidence?.caused_by);
    expect(labels(relabel(result, new Map()))).toEqual(labels(result));
  });
  fc.assert(property, { seed: 1 });
});
