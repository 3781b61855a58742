import { expect, test } from "vitest";
import { taskHash } from "../common/ids.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { CLBENCH } from "./experiential.ts";

function span(traceId: string, values: Record<string, string>): string {
  const attributes = Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  return JSON.stringify({ traceId, attributes });
}

const opening = (answer: string): Record<string, string> => ({
  "gen_ai.prompt": "Count the owls.",
  "wmh.trace.metadata": JSON.stringify({ final_answer: answer }),
});
const CALL = { "gen_ai.tool.name": "bash", "gen_ai.tool.call.arguments": '{"command": "wc owls"}' };
const RESULT = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.message": " 3\n" };

test("makes a run of each trace that calls a tool, with an answer only where it has one", () => {
  const spans = [
    span("aaaaaaaa11", { ...opening("3"), ...CALL }),
    span("bbbbbbbb22", { ...opening(""), ...CALL }),
    span("aaaaaaaa11", { ...RESULT, "gen_ai.tool.name": "bash" }),
    span("cccccccc33", opening("None")),
  ];
  const checkout = checkoutOf({
    "environment-capture/continual-learning/traces.otel.jsonl": spans.join("\n"),
  });
  const task = "Count the owls.";
  const folder = `clbench/${taskHash(task)}`;
  const call = { tool: "bash", args: { command: "wc owls" } };
  expect(CLBENCH.convert([checkout])).toStrictEqual([
    { id: `${folder}/aaaaaaaa`, source: "clbench", task, steps: [{ ...call, obs: " 3\n" }], answer: "3" },
    { id: `${folder}/bbbbbbbb`, source: "clbench", task, steps: [{ ...call, obs: "" }] },
  ]);
});
