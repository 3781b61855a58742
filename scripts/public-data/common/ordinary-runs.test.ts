import { describe, expect, test } from "vitest";
import { type Run, shortenedRuns, tidiedRuns } from "./ordinary-runs.ts";

const runOf = (id: string, ...results: string[]): Run => ({
  id,
  task: "Count.",
  steps: results.map((obs) => ({ tool: "count", args: {}, obs })),
});

describe.each([
  { shape: "shortened", define: shortenedRuns, stands: "new", cut: "\n[...]\n", kept: 15_000 },
  { shape: "tidied", define: tidiedRuns, stands: "old", cut: "\n[... cut ...]\n", kept: 14_992 },
])("$shape runs", ({ define, stands, cut, kept }) => {
  test("are named after their source, and each id that has steps comes once", () => {
    const dataset = define("demo", [], () => [runOf("a/0", "old"), runOf("b/0"), runOf("a/0", "new")]);
    expect(dataset.file).toBe("ordinary-runs/demo.jsonl.gz");
    expect(dataset.convert([])).toEqual([{ ...runOf("demo/a/0", stands), source: "demo" }]);
  });

  test("lose the middle of a result of over 30,000 code points", () => {
    const [longest, end] = ["🙂".repeat(30_000), "🙂".repeat(kept)];
    expect(define("demo", [], () => [runOf("a/0", longest, `${longest}🙂`)]).convert([])).toMatchObject([
      { steps: [{ obs: longest }, { obs: end + cut + end }] },
    ]);
  });
});

test("a tidied run has no user names, no empty texts, and no space around what was said", () => {
  const steps = [{ tool: "ls", args: { path: "/home/ada" }, obs: " x\n", thought: " Look. ", user: "" }];
  expect(
    tidiedRuns("demo", [], () => [{ id: "a/1", task: "Go\n", system: "\n", steps }]).convert([]),
  ).toStrictEqual([
    {
      id: "demo/a/1",
      source: "demo",
      task: "Go",
      steps: [{ tool: "ls", args: { path: "/home/user" }, obs: " x\n", thought: "Look." }],
    },
  ]);
});
