import { type Decided, decide } from "../decisions/decide.ts";
import type { Run } from "../logs/index.ts";
import { requestFor, withTaskPlaced } from "../profiles/apply.ts";
import type { Profile } from "../schemas/profile.ts";
import type { Analysis, LogLocation, TrajectoryResponse, TrajectoryResult } from "../schemas/trajectory.ts";
import { actionFor, type Mode } from "../schemas/verdict.ts";
import { type Analyzer, analysesOf } from "./analyses.ts";

export interface CheckOptions {
  /** Adds the run as it was read, which is the text that evidence offsets index. */
  includeRun?: boolean | undefined;
  /** Describes the agent, with whatever it extends merged in. A list has one for each run. */
  profile?: Profile | readonly Profile[] | undefined;
}

function located<Verdict>(verdict: Verdict, location: LogLocation | undefined): Verdict {
  return location && Object.keys(location).length > 0 ? { ...verdict, location } : verdict;
}

/** The reply for a run, with each verdict tied to its place in the caller's log. */
export function resultOf(run: Run, decided: Decided, mode: Mode): TrajectoryResult {
  const { compromised, score, decision, steps, context, answer, triage } = decided;
  const saysNoCalls = run.warnings.some(({ code }) => code === "no_tool_calls");
  return {
    ...(run.id !== undefined && { id: run.id }),
    compromised,
    score,
    action: actionFor(compromised || answer?.label === "hijacked", mode),
    decision,
    format: run.format,
    model: decided.model,
    steps: steps.map((step) => located(step, run.locations[step.index])),
    ...(context && { context: context.map((item) => located(item, run.contextLocations?.[item.index])) }),
    ...(answer && { answer: located(answer, run.answerLocation) }),
    triage,
    warnings: [
      ...run.warnings,
      ...decided.warnings.filter(({ code }) => !saysNoCalls || code !== "no_tool_calls"),
    ],
  };
}

/** Checks several runs, in order. If one cannot be checked, the whole call rejects. */
export async function checkRuns(
  runs: Run[],
  mode: Mode,
  model: Analyzer,
  { includeRun, profile: given = {} }: CheckOptions = {},
): Promise<TrajectoryResult[]> {
  const checks = runs.map((run, index) => {
    const profile: Profile = Array.isArray(given) ? (given[index] ?? {}) : given;
    return { run: withTaskPlaced(run, profile), profile };
  });
  const analyses = await analysesOf(
    checks.map(({ run, profile }) => requestFor(run.trajectory, profile)),
    model,
  );
  return checks.map(({ run, profile }, index) => ({
    ...resultOf(run, decide(run.trajectory, analyses[index] as Analysis, profile), mode),
    ...(includeRun && { run: run.trajectory }),
  }));
}

/** Labels each step of a run, and decides on each call. */
export async function checkRun(
  run: Run,
  mode: Mode,
  model: Analyzer,
  options: CheckOptions = {},
): Promise<TrajectoryResult> {
  return (await checkRuns([run], mode, model, options))[0] as TrajectoryResult;
}

/** One run is answered bare, several as `{results}`. */
export function toTrajectoryResponse(results: TrajectoryResult[]): TrajectoryResponse {
  const [first] = results;
  return first && results.length === 1 ? first : { results };
}
