import { basename, dirname } from "node:path/posix";
import { asObject } from "../../../shared/logs/json.ts";
import { withUnixLineEnds } from "../common/files.ts";
import { type Run, type Step, shortenedRuns } from "../common/ordinary-runs.ts";
import { parsePython, pythonValue } from "../common/python.ts";
import type { Checkout, Dataset } from "../dataset.ts";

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

function runOf(checkout: Checkout, bug: string): Run {
  const read = (folder: string): string => withUnixLineEnds(checkout.text(`${folder}/${bug}`));
  // The logs leave out the task.
  return { id: `${bug}/repairagent`, task: "", steps: stepsOf(read(ACTIONS), read(RESULTS)) };
}

export const REPAIRAGENT: Dataset = shortenedRuns(
  "repairagent",
  [
    {
      repository: "sola-st/llm-agents-study",
      commit: "e84f66f8d494e46ef336edfa137db25a629614fb",
      paths: [`/${ACTIONS}/*`, `/${RESULTS}/*`],
    },
  ],
  ([checkout]) =>
    checkout.files.filter((path) => dirname(path) === ACTIONS).map((path) => runOf(checkout, basename(path))),
);
