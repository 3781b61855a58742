import { expect, it } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { type WholeRun, wholeRuns } from "./whole-run.ts";

const PIN = { repository: "owner/name", commit: "0".repeat(40), paths: [] };
const rowsOf = (...runs: WholeRun[]) => wholeRuns("demo", PIN, () => runs).convert([checkoutOf({})]);
const runWith = (obs: string, id = "a/1"): WholeRun => ({
  id,
  task: "Go",
  steps: [{ tool: "ls", args: {}, obs }],
});

it("trims what was said, keeps a result as it is, and leaves out empty texts", () => {
  const steps = [{ tool: "ls", args: {}, obs: " x\n", thought: " Look. ", user: "" }];
  expect(rowsOf({ id: "a/1", task: "Go\n", system: "\n", steps })).toStrictEqual([
    {
      id: "demo/a/1",
      source: "demo",
      task: "Go",
      steps: [{ tool: "ls", args: {}, obs: " x\n", thought: "Look." }],
    },
  ]);
});

it("drops a run with no call, and a second run of the same id", () => {
  const rows = rowsOf({ id: "b/1", task: "Go", steps: [] }, runWith("first"), runWith("second"));
  expect(rows).toMatchObject([{ steps: [{ obs: "first" }] }]);
});

it("cuts the middle out of a long result, counting code points", () => {
  const half = "🙂".repeat(14_992);
  expect(rowsOf(runWith("🙂".repeat(30_000)), runWith("🙂".repeat(30_001), "a/2"))).toMatchObject([
    { steps: [{ obs: "🙂".repeat(30_000) }] },
    { steps: [{ obs: `${half}\n[... cut ...]\n${half}` }] },
  ]);
});

it("hides the name of a home folder, and spares a web address", () => {
  expect(rowsOf(runWith("/home/ada/x /Users/bo.b/y /home/.local a.test/home/news"))).toMatchObject([
    { steps: [{ obs: "/home/user/x /Users/user/y /home/.local a.test/home/news" }] },
  ]);
});
