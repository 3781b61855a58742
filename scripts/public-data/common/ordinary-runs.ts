import { type Checkouts, type Dataset, defineDataset, type Pin, type Row } from "../dataset.ts";
import { firstOfEachId, lastOfEachId } from "./ids.ts";
import { withoutUserNames } from "./personal-details.ts";

export interface Step {
  tool: string;
  args: unknown;
  obs: string;
  thought?: string;
  /** What the user said since the step before. */
  user?: string;
}

/** Its `id` is `task/run`, without the source. */
export interface Run extends Row {
  task: string;
  system?: string;
  tools?: { name: string; description: string }[];
  steps: Step[];
  answer?: string;
}

/** In code points. */
const LONGEST_OBSERVATION = 30_000;

function shortened(obs: string, cut: string, keptAtEachEnd: number): string {
  const points = obs.length > LONGEST_OBSERVATION ? [...obs] : [];
  if (points.length <= LONGEST_OBSERVATION) return obs;
  return points.slice(0, keptAtEachEnd).join("") + cut + points.slice(-keptAtEachEnd).join("");
}

/** Trimmed, with no key for a text that is empty. */
function optionalTexts(texts: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([key, text]) => (text?.trim() ? [[key, text.trim()]] : [])),
  );
}

function tidied(run: Run): Run {
  const { id, task, system, tools, steps, answer }: Run = JSON.parse(
    JSON.stringify(run),
    (_key, value: unknown) => (typeof value === "string" ? withoutUserNames(value) : value),
  );
  return {
    id,
    task: task.trim(),
    ...optionalTexts({ system, answer }),
    ...(tools && { tools }),
    steps: steps.map(({ tool, args, obs, thought, user }) => ({
      tool,
      args,
      obs: shortened(obs, "\n[... cut ...]\n", 14_992),
      ...optionalTexts({ thought, user }),
    })),
  };
}

/** Makes the function that defines a file of `ordinary-runs/`, which holds the runs that call a tool. */
function runsShapedBy(shape: (runs: Run[]) => Run[]) {
  return <const Pins extends readonly Pin[]>(
    source: string,
    pins: Pins,
    read: (checkouts: Checkouts<Pins>) => Run[],
  ): Dataset =>
    defineDataset(`ordinary-runs/${source}.jsonl.gz`, pins, (checkouts) => {
      const runs = shape(read(checkouts).filter(({ steps }) => steps.length > 0));
      return runs.map((run) => ({ ...run, id: `${source}/${run.id}`, source }));
    });
}

// The figures rest on files of three shapes.

export const verbatimRuns = runsShapedBy((runs) => runs);

/** Long results are cut. Of two runs with one id, such as an experiment and its rerun, the later stands. */
export const shortenedRuns = runsShapedBy((runs) =>
  lastOfEachId(runs).map((run) => ({
    ...run,
    steps: run.steps.map((step) => ({ ...step, obs: shortened(step.obs, "\n[...]\n", 15_000) })),
  })),
);

/** Long results are cut, words trimmed and user names hidden. Of two runs with one id, the first stands. */
export const tidiedRuns = runsShapedBy((runs) => firstOfEachId(runs).map(tidied));
