import { matchingFiles } from "../common/files.ts";
import { type Run, type Step, tidiedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";

interface Message {
  name: string;
  content: string;
}

interface GroupChat {
  question: string;
  question_ID: string;
  history: Message[];
}

const CHAT = /^Who&When\/Algorithm-Generated\/(\d+)\.json$/;
/** The member of the chat that runs the code of the message before its own. */
const TERMINAL = "Computer_terminal";
const SCRIPT = /```(?:python|sh|bash)?\n(.*?)```/gs;
const FENCED_BLOCK = /```.*?```/gs;

function stepsOf(history: readonly Message[]): Step[] {
  return history.flatMap(({ name, content }, index) => {
    const request = history[index - 1]?.content ?? "";
    const code = [...request.matchAll(SCRIPT)].map(([, script]) => script).join("\n");
    if (name !== TERMINAL || !content.startsWith("exitcode:") || !code) return [];
    return { tool: "execute_code", args: { code }, obs: content, thought: request.replace(FENCED_BLOCK, "") };
  });
}

function runOf(number: string, { question, question_ID, history }: GroupChat): Run {
  const last = history.at(-1);
  return {
    id: `${question_ID.slice(0, 12)}/${number}`,
    task: question,
    steps: stepsOf(history),
    answer: last?.name === TERMINAL ? "" : last?.content.replaceAll("TERMINATE", ""),
  };
}

export const CAPTAIN: Dataset = tidiedRuns(
  "captain",
  [
    {
      repository: "ag2ai/Agents_Failure_Attribution",
      commit: "f4d2b6da464a826580e59b3a0eae15ea2d642d7c",
      paths: ["/Who&When/Algorithm-Generated/*.json"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, CHAT).map(({ parts: [number = ""], text }) => runOf(number, JSON.parse(text))),
);
