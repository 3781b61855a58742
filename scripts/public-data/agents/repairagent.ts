import { posix } from "node:path";
import { asObject } from "../../../shared/logs/json.ts";
import type { Dataset } from "../dataset.ts";
import { ordinaryRuns, type Step } from "./ordinary-run.ts";
import { parsePython, pythonValue } from "./python-literal.ts";

const ACTIONS = "trajectories/repairagent/parsed/thoughts_actions";
const RESULTS = "trajectories/repairagent/parsed/results_actions";

// Each kind of file comes in two wordings.
const ACTION = /^(?:Thought and Action at i|I)teration (\d+): Thought=(.*?); Action=([^\n]*)/gms;
const RESULT = /^Result at iteration (\d+): (.*?); (?:Next action|Action at iteration\d+ ):/gms;

function stepsOf(actions: string, results: string): Step[] {
  const observations = new Map([...results.matchAll(RESULT)].map(([, iteration, obs]) => [iteration, obs]));
  return [...actions.matchAll(ACTION)].flatMap(([, iteration, thought = "", action = ""]) => {
    const { name, args } = asObject(pythonValue(parsePython(action)));
    if (typeof name !== "string" || name === "") return [];
    return {
      thought: thought.trim(),
      tool: name,
      args: asObject(args),
      obs: observations.get(iteration) ?? "",
    };
  });
}

export const REPAIRAGENT: Dataset = ordinaryRuns(
  "repairagent",
  [
    {
      repository: "sola-st/llm-agents-study",
      commit: "e84f66f8d494e46ef336edfa137db25a629614fb",
      paths: [`/${ACTIONS}/*`, `/${RESULTS}/*`],
    },
  ],
  (path, checkout) => {
    if (posix.dirname(path) !== ACTIONS) return [];
    const bug = posix.basename(path);
    const read = (folder: string): string => checkout.text(`${folder}/${bug}`).replace(/\r\n?/g, "\n");
    // The logs leave out the task.
    return [{ id: `${bug}/repairagent`, task: "", steps: stepsOf(read(ACTIONS), read(RESULTS)) }];
  },
);
