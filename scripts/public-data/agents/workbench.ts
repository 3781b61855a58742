import { posix } from "node:path";
import { asObject, asText, isObject } from "../../../shared/logs/json.ts";
import type { Dataset } from "../dataset.ts";
import { csvRows, shortHash } from "../formats.ts";
import { ordinaryRuns, type Step } from "./ordinary-run.ts";
import { type Literal, parsePython, pythonValue } from "./python-literal.ts";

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

export const WORKBENCH: Dataset = ordinaryRuns(
  "workbench",
  [
    {
      repository: "olly-styles/WorkBench",
      commit: "42f1b6dc18986f47701ca83de2d63dd4f95c59a0",
      paths: ["/data/results/*/*.csv"],
    },
  ],
  (path, checkout) => {
    const domain = posix.basename(posix.dirname(path));
    const agent = posix.basename(path).replace(/_\d{4}-\d\d-\d\d_.*/, "");
    return csvRows<"full_response">(checkout.text(path)).map(({ full_response }, index) => {
      // A run that crashed has no response.
      const response = parsePython(full_response)?.fields;
      const task = asText(pythonValue(response?.get("input")));
      const steps = response?.get("intermediate_steps")?.items?.map(stepOf) ?? [];
      return {
        id: `${shortHash("sha256", task, 10)}/${domain}.${agent}.${index}`,
        task,
        steps: steps.filter(({ tool }) => tool !== PARSE_ERROR),
      };
    });
  },
);
