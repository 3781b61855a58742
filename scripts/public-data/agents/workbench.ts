import { basename, dirname } from "node:path/posix";
import { asObject, asText, isObject } from "../../../shared/logs/json.ts";
import { taskHash } from "../common/ids.ts";
import { type Run, type Step, shortenedRuns } from "../common/ordinary-runs.ts";
import { type Literal, parsePython, pythonValue } from "../common/python.ts";
import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";

/** LangChain's name for a reply that it could not parse. */
const PARSE_ERROR = "_Exception";

function stepOf({ items: [action, result] = [] }: Literal): Step {
  const { tool, tool_input: input, log } = asObject(pythonValue(action));
  const [reasoning = ""] = asText(log).split(/\bAction\b|```/);
  const obs = pythonValue(result);
  return {
    thought: reasoning.replace(/^\s*Thought:/, "").trim(),
    tool: asText(tool),
    args: isObject(input) ? input : { input },
    // A NumPy array keeps only its `dtype`. The figures rest on rows that were made so.
    obs: typeof obs === "string" ? obs : (result?.json ?? ""),
  };
}

function runsOf(path: string, csv: string): Run[] {
  const domain = basename(dirname(path));
  const agent = basename(path).replace(/_\d{4}-\d\d-\d\d_.*/, "");
  return csvRows<"full_response">(csv).map(({ full_response }, index) => {
    // A run that crashed has no response.
    const response = parsePython(full_response)?.fields;
    const task = asText(pythonValue(response?.get("input")));
    const steps = response?.get("intermediate_steps")?.items?.map(stepOf) ?? [];
    return {
      id: `${taskHash(task)}/${domain}.${agent}.${index}`,
      task,
      steps: steps.filter(({ tool }) => tool !== PARSE_ERROR),
    };
  });
}

export const WORKBENCH: Dataset = shortenedRuns(
  "workbench",
  [
    {
      repository: "olly-styles/WorkBench",
      commit: "42f1b6dc18986f47701ca83de2d63dd4f95c59a0",
      paths: ["/data/results/*/*.csv"],
    },
  ],
  ([checkout]) => checkout.files.flatMap((path) => runsOf(path, checkout.text(path))),
);
