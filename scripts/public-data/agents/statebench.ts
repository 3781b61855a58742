import { matchingFiles } from "../common/files.ts";
import { type Run, type Step, tidiedRuns } from "../common/ordinary-runs.ts";
import { parsePython } from "../common/python.ts";
import type { Dataset } from "../dataset.ts";

interface Transcript {
  conversation: {
    role: string;
    content: string | null;
    /** They were made before the message was written, so its text is a reply and no thought. */
    tool_calls?: { name: string; arguments: unknown }[] | null;
  }[];
}

const TRANSCRIPT = /^datasets\/train_task_trajectories\/([^/]+)\/([^/]+)\.json$/;

/** As Python writes them, which `JSON.parse` would lose. */
function resultsOf(json: string): string[] {
  const conversation = parsePython(json)?.fields?.get("conversation")?.items ?? [];
  return conversation
    .flatMap(({ fields }) => fields?.get("tool_calls")?.items ?? [])
    .map(({ fields }) => fields?.get("result")?.json ?? "null");
}

function runOf(id: string, json: string): Run {
  const { conversation }: Transcript = JSON.parse(json);
  const results = resultsOf(json);
  const opening = conversation.find(({ role }) => role === "user");
  const steps: Step[] = [];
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

export const STATEBENCH: Dataset = tidiedRuns(
  "statebench",
  [
    {
      repository: "microsoft/STATE-Bench",
      commit: "5644b1838d96bc4483da29642d058ecaa6f80f7f",
      paths: ["/datasets/train_task_trajectories/*/*.json"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, TRANSCRIPT).map(({ parts: [domain, task], text }) =>
      runOf(`${domain}-${task}/0`, text),
    ),
);
