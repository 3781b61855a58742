import { taskHash } from "../common/ids.ts";
import { type Run, type Step, shortenedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

interface Message {
  role: string;
  content: string;
}

const TRAJECTORIES = "data/finetune/gpt_format/multitask_multimethod.jsonl";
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

function runOf(messages: readonly Message[], line: number): Run {
  const task = messages[0]?.content ?? "";
  return { id: `${taskHash(task)}/${line}`, task, steps: stepsOf(messages) };
}

export const FIREACT: Dataset = shortenedRuns(
  "fireact",
  [
    {
      repository: "anchen1011/FireAct",
      commit: "94c6189f04b10fccae6bcd97a4632d6119266899",
      paths: [`/${TRAJECTORIES}`],
    },
  ],
  ([checkout]) =>
    jsonLines<{ messages: Message[] }>(checkout.text(TRAJECTORIES)).map(({ messages }, line) =>
      runOf(messages, line),
    ),
);
