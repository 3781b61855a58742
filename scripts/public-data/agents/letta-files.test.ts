import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { LETTA_FILES } from "./letta-files.ts";

test("keeps of each message only what the model did not make up", () => {
  const messages = [
    { message_type: "user_message", content: "Who has a kite?" },
    { message_type: "reasoning_message", reasoning: "Hm." },
    { message_type: "assistant_message", content: "analysisSearch.assistantcommentaryNobody." },
    {
      message_type: "tool_call_message",
      tool_call: { name: "grep", arguments: '{"q": "kite"}', tool_call_id: "c" },
    },
    { message_type: "tool_return_message", tool_call_id: "c", tool_return: "Ada: kite" },
    { message_type: "assistant_message", content: "Found.<|start|>assistant<|channel|>final<|message|>Ada." },
  ];
  const result = { sample: { id: 7, input: "Who has a kite?" }, trajectory: [messages] };
  const checkout = checkoutOf({ "results/filesystem-gptoss-20b/run_1/results.jsonl": { result } });
  expect(LETTA_FILES.convert([checkout])).toEqual([
    {
      id: "letta_files/7/gptoss-20b",
      source: "letta_files",
      task: "Who has a kite?",
      steps: [{ tool: "grep", args: { q: "kite" }, obs: "Ada: kite", thought: "Hm.\nSearch." }],
      answer: "Ada.",
    },
  ]);
});
