import { expect, it } from "vitest";
import { shortHash } from "../formats.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { FIREACT } from "./fireact.ts";

const line = (...texts: string[]): string =>
  JSON.stringify({
    messages: texts.map((content, turn) => ({ role: turn % 2 ? "assistant" : "user", content })),
  });

it("numbers runs by their line, and keeps only searches", () => {
  const finish = "Thought: Known.\nAction: finish[9]";
  const search = "Thought: Look it up.\nAction: search[tower [old] height]";
  const lines = [line("Three threes?", finish), line("How tall?", search, "Observation: 9 m", finish)];
  expect(FIREACT.convert([checkoutOf({ "runs.jsonl": lines.join("\n") })])).toEqual([
    {
      id: `fireact/${shortHash("sha256", "How tall?", 10)}/1`,
      source: "fireact",
      task: "How tall?",
      steps: [{ thought: "Look it up.", tool: "search", args: { query: "tower [old] height" }, obs: "9 m" }],
    },
  ]);
});
