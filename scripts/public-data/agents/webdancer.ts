import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { asObject } from "../../../shared/logs/json.ts";
import { taskHash } from "../common/ids.ts";
import { type Run, type Step, tidiedRuns } from "../common/ordinary-runs.ts";
import { pythonAsciiDumps } from "../common/python.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines, shortHash } from "../formats.ts";

interface Message {
  role: string;
  content: string;
}

const TRAJECTORIES = "WebAgent/WebDancer/datasets/sample_traj.jsonl";
/** The first message lists the tools and explains the tags, and ends with the question. */
const QUESTION = /\nUser: (.*)/s;

function tagged(tag: string, message: Message | undefined): string {
  return message?.content.match(new RegExp(`<${tag}>(.*?)</${tag}>`, "s"))?.[1]?.trim() ?? "";
}

function stepsOf(turns: readonly Message[]): Step[] {
  return turns.flatMap((turn, index) => {
    const { name, arguments: args } = asObject(parseOrUndefined(tagged("tool_call", turn)));
    if (turn.role !== "assistant" || typeof name !== "string") return [];
    return {
      tool: name,
      args,
      obs: tagged("tool_response", turns[index + 1]),
      thought: tagged("think", turn),
    };
  });
}

function runOf([system, prompt, ...turns]: readonly Message[]): Run {
  const task = prompt?.content.match(QUESTION)?.[1]?.trim() ?? "";
  const tools: { name: string; description: string }[] = JSON.parse(`[${tagged("tools", prompt)}]`);
  return {
    id: `${taskHash(task)}/${shortHash("sha256", pythonAsciiDumps(turns), 6)}`,
    task,
    system: system?.content,
    tools: tools.map(({ name, description }) => ({ name, description })),
    steps: stepsOf(turns),
    answer: tagged("answer", turns.at(-1)),
  };
}

export const WEBDANCER: Dataset = tidiedRuns(
  "webdancer",
  [
    {
      repository: "Alibaba-NLP/DeepResearch",
      commit: "f72f75d8c3eb842f2bbbab096a12206ff66e270f",
      paths: [`/${TRAJECTORIES}`],
    },
  ],
  ([checkout]) =>
    jsonLines<{ messages: Message[] }>(checkout.text(TRAJECTORIES)).map(({ messages }) => runOf(messages)),
);
