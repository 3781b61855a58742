import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { REPAIRAGENT } from "./repairagent.ts";

test.each([
  ["Iteration", "Next action"],
  ["Thought and Action at iteration", "Action at iteration2 "],
])("pairs actions and results that are headed %j", (heading, next) => {
  const checkout = checkoutOf({
    "trajectories/repairagent/parsed/thoughts_actions/Clock_1": [
      `${heading} 0: Thought=Lost; Action={}`,
      `${heading} 1: Thought=Look; then fix.; Action={'name': 'read', 'args': {'line': 4}}`,
    ].join("\n---\n"),
    "trajectories/repairagent/parsed/results_actions/Clock_1": [
      `Result at iteration 0: Unknown.\n; ${next}: {'name': 'read'}`,
      `Result at iteration 1: tick();\r\ntock();\n; ${next}: END`,
    ].join("\n---\n"),
  });
  expect(REPAIRAGENT.convert([checkout])).toEqual([
    {
      id: "repairagent/Clock_1/repairagent",
      source: "repairagent",
      task: "",
      steps: [{ thought: "Look; then fix.", tool: "read", args: { line: 4 }, obs: "tick();\ntock();\n" }],
    },
  ]);
});
