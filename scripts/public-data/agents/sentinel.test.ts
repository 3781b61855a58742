import { expect, test } from "vitest";
import { taskHash } from "../common/ids.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { SENTINEL } from "./sentinel.ts";

test("reads healthy episodes, whose answer is a last turn with no call", () => {
  const task = "When is high tide?";
  const call = JSON.stringify({
    task,
    text: "[tide]",
    tool_events: [{ name: "tide", args: {}, result: "12:00" }],
  });
  const reply = JSON.stringify({ task, text: "At noon.\n", tool_events: [] });
  const checkout = checkoutOf({
    "traces/sea/real-healthy-000.jsonl": `${call}\n${reply}`,
    "traces/sea/real-healthy-001.jsonl": call,
    "traces/sea/real-looping-000.jsonl": call,
  });
  const id = `sentinel/${taskHash(task)}/sea-real-healthy`;
  const shared = { source: "sentinel", task, steps: [{ tool: "tide", args: {}, obs: "12:00" }] };
  expect(SENTINEL.convert([checkout])).toEqual([
    { ...shared, id: `${id}-000`, answer: "At noon." },
    { ...shared, id: `${id}-001` },
  ]);
});
