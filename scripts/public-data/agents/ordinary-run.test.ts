import { expect, it } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { ordinaryRuns, type Run } from "./ordinary-run.ts";

const runOf = (id: string, ...results: string[]): Run => ({
  id,
  task: "Count.",
  steps: results.map((obs) => ({ thought: "", tool: "count", args: {}, obs })),
});
const convert = (...runs: Run[]) => ordinaryRuns("demo", [], () => runs).convert([checkoutOf({ log: "" })]);

it("names the file and its rows after the source, and gives each id that has steps once", () => {
  expect(ordinaryRuns("demo", [], () => []).file).toBe("ordinary-runs/demo.jsonl.gz");
  expect(convert(runOf("a/0", "old"), runOf("b/0"), runOf("a/0", "new"))).toEqual([
    { ...runOf("demo/a/0", "new"), source: "demo" },
  ]);
});

it("cuts the middle out of an observation of over 30,000 code points", () => {
  const half = "🙂".repeat(15_000);
  expect(convert(runOf("a/0", half + half, `${half}x${half}`))).toMatchObject([
    { steps: [{ obs: half + half }, { obs: `${half}\n[...]\n${half}` }] },
  ]);
});
