import { type Run, shortenedRuns } from "../common/ordinary-runs.ts";
import { StepRecorder } from "../common/step-recorder.ts";
import type { Dataset } from "../dataset.ts";

interface Message {
  role: string;
  content: string | null;
  name?: string;
  function_call?: { name: string; arguments: string };
}

interface Answer {
  /** The conversation after each step of the search tree's final path. A search that failed has none. */
  answer_generation: { query: string; train_messages?: Message[][] };
}

function runOf(path: string, json: string): Run {
  const [, group, number] = path.match(/(G\d+)_answer\/(\d+)_/) ?? [];
  const { answer_generation }: Answer = JSON.parse(json);
  const { query, train_messages } = answer_generation;
  const recorder = new StepRecorder();
  // The user's messages are the harness's: the query in a wrapper, and orders to try another branch.
  recorder.user(query);
  for (const { role, content, name, function_call: call } of train_messages?.at(-1) ?? []) {
    if (role === "function") recorder.result(name ?? "", content ?? "");
    if (role === "assistant") recorder.agent(content ?? "");
    if (call && call.name !== "Finish") recorder.call(call.name, call.name, JSON.parse(call.arguments));
  }
  return recorder.run(`${group}-${number}/0`);
}

export const TOOLBENCH: Dataset = shortenedRuns(
  "toolbench",
  [
    {
      repository: "OpenBMB/ToolBench",
      commit: "d56fdd89faf8c91fa135090b212bb9057ee5cfc2",
      paths: ["/data_example/answer/*/*.json"],
    },
  ],
  ([checkout]) => checkout.files.map((path) => runOf(path, checkout.text(path))),
);
