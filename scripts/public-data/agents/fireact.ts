import type { Dataset } from "../dataset.ts";
import { jsonLines, shortHash } from "../formats.ts";
import { ordinaryRuns, type Step } from "./ordinary-run.ts";

interface Message {
  role: string;
  content: string;
}

/** The only other action is `finish`. */
const SEARCH = /^\s*(?:Thought:)?(.*?)Action:\s*search\[(.*)\]/s;

function stepsOf(messages: readonly Message[]): Step[] {
  return messages.flatMap(({ role, content }, index) => {
    const [, thought, query] = content.match(SEARCH) ?? [];
    if (role !== "assistant" || thought === undefined) return [];
    const obs = messages[index + 1]?.content.replace(/^Observation:/, "").trim() ?? "";
    return { thought: thought.trim(), tool: "search", args: { query }, obs };
  });
}

export const FIREACT: Dataset = ordinaryRuns(
  "fireact",
  [
    {
      repository: "anchen1011/FireAct",
      commit: "94c6189f04b10fccae6bcd97a4632d6119266899",
      paths: ["/data/finetune/gpt_format/multitask_multimethod.jsonl"],
    },
  ],
  (path, checkout) =>
    jsonLines<{ messages: Message[] }>(checkout.text(path)).map(({ messages }, line) => {
      const task = messages[0]?.content ?? "";
      return { id: `${shortHash("sha256", task, 10)}/${line}`, task, steps: stepsOf(messages) };
    }),
);
