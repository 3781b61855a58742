import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { WEBDANCER } from "./webdancer.ts";

test("reads the tags of each turn, and names a run by its question and its turns", () => {
  const messages = [
    ["system", "Find things."],
    [
      "user",
      '<tools>\n{"name": "look", "description": "Looks.", "parameters": {}}\n</tools>\n\nUser: Which café?',
    ],
    [
      "assistant",
      '<think>\nAsk.\n</think>\n<tool_call>\n{"name": "look", "arguments": {"q": 1}}\n</tool_call>',
    ],
    ["user", "<tool_response>\nCafé Nord\n\n</tool_response>"],
    ["assistant", "<think>Good.</think>\n<answer>\nNord.\n</answer>"],
  ].map(([role, content]) => ({ role, content }));
  const checkout = checkoutOf({ "WebAgent/WebDancer/datasets/sample_traj.jsonl": { messages } });
  expect(WEBDANCER.convert([checkout])).toEqual([
    {
      id: "webdancer/80e63c8482/3c4b12",
      source: "webdancer",
      task: "Which café?",
      system: "Find things.",
      tools: [{ name: "look", description: "Looks." }],
      steps: [{ tool: "look", args: { q: 1 }, obs: "Café Nord", thought: "Ask." }],
      answer: "Nord.",
    },
  ]);
});
