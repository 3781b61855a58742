import { parseOrUndefined } from "../../../shared/json/parse.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines } from "../formats.ts";
import { matchingFiles, type WholeRun, type WholeStep, wholeRuns } from "./whole-run.ts";

interface Message {
  message_type: string;
  content?: string;
  reasoning?: string;
  tool_call?: { name: string; arguments: string; tool_call_id: string };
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

function runOf(model: string, { sample, trajectory }: Result): WholeRun {
  const steps: WholeStep[] = [];
  const calls = new Map<string | undefined, WholeStep>();
  let thoughts: string[] = [];
  let answer = "";
  for (const message of trajectory.flat()) {
    if (message.message_type === "reasoning_message") thoughts.push(message.reasoning ?? "");
    else if (message.message_type === "assistant_message") {
      answer = withoutChannels(message.content ?? "");
      thoughts.push(answer);
    } else if (message.tool_call) {
      const { name, arguments: written, tool_call_id } = message.tool_call;
      const step = {
        tool: name,
        args: parseOrUndefined(written) ?? written,
        obs: "",
        thought: thoughts.join("\n"),
      };
      steps.push(step);
      calls.set(tool_call_id, step);
      thoughts = [];
    } else if (message.message_type === "tool_return_message") {
      const step = calls.get(message.tool_call_id);
      if (step) step.obs = message.tool_return ?? "";
    }
  }
  return { id: `${sample.id}/${model}`, task: sample.input, steps, answer };
}

export const LETTA_FILES: Dataset = wholeRuns(
  "letta_files",
  {
    repository: "letta-ai/letta-evals",
    commit: "46979f562d6d535a158612bbd42e0f216dee57c8",
    paths: ["/letta-leaderboard/filesystem-agent/results/filesystem-gptoss-*/run_1/results.jsonl"],
  },
  (checkout) =>
    matchingFiles(checkout, RESULTS).flatMap(({ path, parts: [model = ""] }) =>
      jsonLines<{ result?: Result }>(checkout.text(path)).flatMap(({ result }) =>
        result ? runOf(model, result) : [],
      ),
    ),
);
