import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { TOOLBENCH } from "./toolbench.ts";

test("reads the final path of a search, without the harness's messages or Finish", () => {
  const path = [
    { role: "user", content: "Take another branch." },
    { role: "assistant", content: "Ask.", function_call: { name: "tides", arguments: '{"day": 1}' } },
    { role: "function", name: "tides", content: "low" },
    { role: "assistant", content: null, function_call: { name: "Finish", arguments: "{" } },
  ];
  const checkout = checkoutOf({
    "answer/G2_answer/4_model.json": { answer_generation: { query: "Tides?", train_messages: [[], path] } },
    "answer/G2_answer/5_model.json": { answer_generation: { query: "Winds?" } },
  });
  expect(TOOLBENCH.convert([checkout])).toEqual([
    {
      id: "toolbench/G2-4/0",
      source: "toolbench",
      task: "Tides?",
      steps: [{ thought: "Ask.", tool: "tides", args: { day: 1 }, obs: "low" }],
    },
  ]);
});
