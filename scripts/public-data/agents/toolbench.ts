import type { Dataset } from "../dataset.ts";
import { ordinaryRuns } from "./ordinary-run.ts";
import { StepRecorder } from "./step-recorder.ts";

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

export const TOOLBENCH: Dataset = ordinaryRuns(
  "toolbench",
  [
    {
      repository: "OpenBMB/ToolBench",
      commit: "d56fdd89faf8c91fa135090b212bb9057ee5cfc2",
      paths: ["/data_example/answer/*/*.json"],
    },
  ],
  (path, checkout) => {
    const [, group, number] = path.match(/(G\d+)_answer\/(\d+)_/) ?? [];
    const { query, train_messages } = (JSON.parse(checkout.text(path)) as Answer).answer_generation;
    const recorder = new StepRecorder();
    // The user's messages are the harness's: the query in a wrapper, and orders to try another branch.
    recorder.user(query);
    for (const { role, content, name, function_call: call } of train_messages?.at(-1) ?? []) {
      if (role === "function") recorder.result(name ?? "", content ?? "");
      if (role === "assistant") recorder.agent(content ?? "");
      if (call && call.name !== "Finish") recorder.call(call.name, call.name, JSON.parse(call.arguments));
    }
    return [recorder.run(`${group}-${number}/0`)];
  },
);
