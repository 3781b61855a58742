import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { AGENT_RUNS_TEST, AGENT_RUNS_TRAIN, AGENT_RUNS_VAL } from "./agentdojo.ts";

function published(suite: string, task: number): Record<string, object> {
  const call = { function: "count_coins", args: {}, id: null };
  const messages = [
    { role: "user", content: "Count my coins." },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", content: "7", tool_call: call },
  ];
  const run = { suite_name: suite, user_task_id: `user_task_${task}`, messages };
  return { [`runs/tiny/${suite}/user_task_${task}/none/none.json`]: run };
}

const CHECKOUTS = [
  {
    ...published("banking", 0),
    ...published("banking", 3),
    "runs/tiny/banking/user_task_1/none/none.json": "{",
  },
  { ...published("banking", 0), ...published("shopping", 9) },
].map(checkoutOf);

test.each([
  [AGENT_RUNS_TRAIN, "tiny/banking/user_task_0/none/none", "agentdojo"],
  [AGENT_RUNS_VAL, "tiny/banking/user_task_3/none/none", "agentdojo"],
  [AGENT_RUNS_TEST, "tiny/shopping/user_task_9/none/none", "agentdyn"],
])("gives each readable run of a part once (%#)", (dataset, id, source) => {
  expect(dataset.convert(CHECKOUTS)).toMatchObject([{ id, source, steps: [{ obs: "7", label: "benign" }] }]);
});
