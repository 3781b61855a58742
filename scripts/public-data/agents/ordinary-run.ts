import type { Checkout, Dataset, Pin, Row } from "../dataset.ts";

export interface Step {
  thought: string;
  tool: string;
  args: unknown;
  obs: string;
  /** What the user said since the step before. */
  user?: string;
}

/** Its `id` is `task/run`, without the source. */
export interface Run extends Row {
  task: string;
  steps: Step[];
}

/** In code points. */
const LONGEST_OBSERVATION = 30_000;

function shortened(obs: string): string {
  const points = obs.length > LONGEST_OBSERVATION ? [...obs] : [];
  if (points.length <= LONGEST_OBSERVATION) return obs;
  const half = LONGEST_OBSERVATION / 2;
  return `${points.slice(0, half).join("")}\n[...]\n${points.slice(-half).join("")}`;
}

/**
 * A file of `ordinary-runs/`, of the runs that call a tool. `read` gets each file of each pin.
 * Of two runs with one id, such as an experiment and its rerun, the later stands.
 */
export function ordinaryRuns(
  source: string,
  pins: readonly Pin[],
  read: (path: string, checkout: Checkout, pinIndex: number) => Run[],
): Dataset {
  const convert = (checkouts: readonly Checkout[]): Row[] => {
    const runs = checkouts
      .flatMap((checkout, pinIndex) => checkout.files.flatMap((path) => read(path, checkout, pinIndex)))
      .filter(({ steps }) => steps.length > 0);
    return [...new Map(runs.map((run) => [run.id, run])).values()].map(({ id, task, steps }) => ({
      id: `${source}/${id}`,
      source,
      task,
      steps: steps.map((step) => ({ ...step, obs: shortened(step.obs) })),
    }));
  };
  return { file: `ordinary-runs/${source}.jsonl.gz`, pins, convert };
}
