import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { matchingFiles } from "../common/files.ts";
import { type Run, tidiedRuns } from "../common/ordinary-runs.ts";
import { StepRecorder } from "../common/step-recorder.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

interface Message {
  message_type: string;
  content?: string;
  reasoning?: string;
  tool_call?: { name: string; arguments: string; tool_call_id?: string };
  tool_call_id?: string;
  tool_return?: string;
}

interface Result {
  sample: { id: number; input: string };
  trajectory: Message[][];
}

const RESULTS = /\/filesystem-(gptoss-\d+b)\/run_1\/results\.jsonl$/;
const CONTROL_TOKEN = /<\|\w+\|>/g;

/** gpt-oss leaks its channels into a message. This keeps the final one, or else the first: it made up the rest. */
function withoutChannels(content: string): string {
  const final = content.replace(CONTROL_TOKEN, "").split("assistantfinal").at(-1) ?? "";
  const [first = ""] = final.split(/assistant(?:analysis|commentary)/);
  return first.replace(/^analysis/, "");
}

function runOf(model: string, { sample, trajectory }: Result): Run {
  const recorder = new StepRecorder({ keepsBlankRemarks: true });
  let answer = "";
  for (const message of trajectory.flat()) {
    if (message.message_type === "reasoning_message") recorder.agent(message.reasoning ?? "");
    else if (message.message_type === "assistant_message") {
      answer = withoutChannels(message.content ?? "");
      recorder.agent(answer);
    } else if (message.tool_call) {
      const { name, arguments: written, tool_call_id } = message.tool_call;
      recorder.call(tool_call_id ?? "", name, parseOrUndefined(written) ?? written);
    } else if (message.message_type === "tool_return_message") {
      recorder.result(message.tool_call_id ?? "", message.tool_return ?? "");
    }
  }
  return { ...recorder.run(`${sample.id}/${model}`), task: sample.input, answer };
}

export const LETTA_FILES: Dataset = tidiedRuns(
  "letta_files",
  [
    {
      repository: "letta-ai/letta-evals",
      commit: "46979f562d6d535a158612bbd42e0f216dee57c8",
      paths: ["/letta-leaderboard/filesystem-agent/results/filesystem-gptoss-*/run_1/results.jsonl"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, RESULTS).flatMap(({ parts: [model = ""], text }) =>
      jsonLines<{ result?: Result }>(text).flatMap(({ result }) => (result ? runOf(model, result) : [])),
    ),
);
