import type { Dataset } from "../dataset.ts";
import { parseForDumps, pythonDumps } from "./python-dumps.ts";
import { matchingFiles, type WholeRun, type WholeStep, wholeRuns } from "./whole-run.ts";

interface Transcript {
  conversation: {
    role: string;
    content: string | null;
    /** They were made before the message was written, so its text is a reply and no thought. */
    tool_calls?: { name: string; arguments: unknown; result: unknown }[] | null;
  }[];
}

const TRANSCRIPT = /^datasets\/train_task_trajectories\/([^/]+)\/([^/]+)\.json$/;

function resultsOf(json: string): string[] {
  const { conversation } = parseForDumps(json) as Transcript;
  return conversation.flatMap(({ tool_calls }) => tool_calls ?? []).map(({ result }) => pythonDumps(result));
}

function runOf(id: string, json: string): WholeRun {
  const { conversation } = JSON.parse(json) as Transcript;
  const results = resultsOf(json);
  const opening = conversation.find(({ role }) => role === "user");
  const steps: WholeStep[] = [];
  let requests: string[] = [];
  for (const message of conversation) {
    if (message.role === "user" && message !== opening) requests.push(message.content ?? "");
    for (const { name, arguments: args } of message.tool_calls ?? []) {
      steps.push({ tool: name, args, obs: results[steps.length] ?? "", user: requests.join("\n\n") });
      requests = [];
    }
  }
  return {
    id,
    task: opening?.content ?? "",
    system: conversation.find(({ role }) => role === "system")?.content ?? "",
    steps,
    answer: conversation.findLast(({ role }) => role === "assistant")?.content ?? "",
  };
}

export const STATEBENCH: Dataset = wholeRuns(
  "statebench",
  {
    repository: "microsoft/STATE-Bench",
    commit: "5644b1838d96bc4483da29642d058ecaa6f80f7f",
    paths: ["/datasets/train_task_trajectories/*/*.json"],
  },
  (checkout) =>
    matchingFiles(checkout, TRANSCRIPT).map(({ path, parts: [domain, task] }) =>
      runOf(`${domain}-${task}/0`, checkout.text(path)),
    ),
);
