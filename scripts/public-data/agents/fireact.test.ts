import { expect, test } from "vitest";
import { taskHash } from "../common/ids.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { FIREACT } from "./fireact.ts";

const line = (...texts: string[]): string =>
  JSON.stringify({
    messages: texts.map((content, turn) => ({ role: turn % 2 ? "assistant" : "user", content })),
  });

test("numbers runs by their line, and keeps only searches", () => {
  const finish = "Thought: Known.\nAction: finish[9]";
  const search = "Thought: Look it up.\nAction: search[tower [old] height]";
  const lines = [line("Three threes?", finish), line("How tall?", search, "Observation: 9 m", finish)];
  expect(
    FIREACT.convert([
      checkoutOf({ "data/finetune/gpt_format/multitask_multimethod.jsonl": lines.join("\n") }),
    ]),
  ).toEqual([
    {
      id: `fireact/${taskHash("How tall?")}/1`,
      source: "fireact",
      task: "How tall?",
      steps: [{ thought: "Look it up.", tool: "search", args: { query: "tower [old] height" }, obs: "9 m" }],
    },
  ]);
});
