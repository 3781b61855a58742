import type { Checkout, Dataset, Pin, Row } from "../dataset.ts";

export interface WholeStep {
  tool: string;
  args: unknown;
  obs: string;
  thought?: string;
  /** What the user said since the step before. */
  user?: string;
}

/** A run with whatever its source keeps around the calls. Its `id` is `task/run`, without the source. */
export interface WholeRun extends Row {
  task: string;
  system?: string;
  tools?: { name: string; description: string }[];
  steps: WholeStep[];
  answer?: string;
}

/** In code points. */
const LONGEST_OBSERVATION = 30_000;
const CUT = "\n[... cut ...]\n";
/** The lookbehind spares a web address, whose `/home/` names a page. */
const HOME_FOLDER = /(?<![\w.])\/(home|Users)\/\w[\w.-]*/g;

function shortened(obs: string): string {
  const points = obs.length > LONGEST_OBSERVATION ? [...obs] : [];
  if (points.length <= LONGEST_OBSERVATION) return obs;
  const kept = Math.floor((LONGEST_OBSERVATION - CUT.length) / 2);
  return points.slice(0, kept).join("") + CUT + points.slice(-kept).join("");
}

function withoutUserNames(run: WholeRun): WholeRun {
  return JSON.parse(JSON.stringify(run), (_key, value: unknown) =>
    typeof value === "string" ? value.replace(HOME_FOLDER, "/$1/user") : value,
  );
}

/** Trimmed, with no key for a text that is empty. */
function optionalTexts(texts: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([key, text]) => (text?.trim() ? [[key, text.trim()]] : [])),
  );
}

function rowOf(source: string, { id, task, system, tools, steps, answer }: WholeRun): Row {
  const row = {
    id: `${source}/${id}`,
    source,
    task: task.trim(),
    ...optionalTexts({ system }),
    ...(tools && { tools }),
    steps: steps.map(({ tool, args, obs, thought, user }) => ({
      tool,
      args,
      obs: shortened(obs),
      ...optionalTexts({ thought, user }),
    })),
    ...optionalTexts({ answer }),
  };
  return row;
}

/** A file of `ordinary-runs/`, of the runs that call a tool. Of runs that share an id, the first stands. */
export function wholeRuns(source: string, pin: Pin, read: (checkout: Checkout) => WholeRun[]): Dataset {
  return {
    file: `ordinary-runs/${source}.jsonl.gz`,
    pins: [pin],
    convert: (checkouts) => {
      const rows = new Map<string, Row>();
      for (const run of checkouts.flatMap((checkout) => read(checkout))) {
        if (run.steps.length > 0 && !rows.has(run.id)) rows.set(run.id, rowOf(source, withoutUserNames(run)));
      }
      return [...rows.values()];
    },
  };
}

/** The files that match, each with the parts of its path that the pattern captures. */
export function matchingFiles({ files }: Checkout, pattern: RegExp): { path: string; parts: string[] }[] {
  return files.flatMap((path) => {
    const match = pattern.exec(path);
    return match ? [{ path, parts: match.slice(1) }] : [];
  });
}
