import type { Run } from "../logs/index.ts";
import {
  type Analysis,
  isCheckable,
  type LogLocation,
  type TrajectoryResponse,
  type TrajectoryResult,
} from "../schemas/trajectory.ts";
import { actionFor, type Mode } from "../schemas/verdict.ts";
import type { ModelClient } from "./model-client.ts";

type Analyzer = Pick<ModelClient, "analyze">;

/** Enough to fill the model server's batches, and few enough not to be refused as overload. */
const RUNS_AT_ONCE = 4;

export interface CheckOptions {
  /** Adds the run as it was read, which is the text that evidence offsets index. */
  includeRun?: boolean | undefined;
}

function located<Verdict>(verdict: Verdict, location: LogLocation | undefined): Verdict {
  return location && Object.keys(location).length > 0 ? { ...verdict, location } : verdict;
}

async function analyze(run: Run, model: Analyzer): Promise<Analysis> {
  if (!isCheckable(run.trajectory)) return withoutCalls(run);
  try {
    return await model.analyze(run.trajectory);
  } catch (error) {
    // A deployment with no model server has always answered a run with no call.
    const isUnconfigured = (error as { code?: unknown }).code === "model_unconfigured";
    if (!isUnconfigured || run.trajectory.steps.length > 0) throw error;
    const message =
      "This run has no tool call. Its answer and context were not checked, since there is no model server.";
    return { ...withoutCalls(run), warnings: [{ code: "no_tool_calls", message }] };
  }
}

/** Checks one run, and ties each verdict to its place in the caller's log. */
export async function checkRun(
  run: Run,
  mode: Mode,
  model: Analyzer,
  { includeRun }: CheckOptions = {},
): Promise<TrajectoryResult> {
  const analysis = await analyze(run, model);
  const { compromised, score, steps, context, answer, triage } = analysis;
  return {
    ...(run.id !== undefined && { id: run.id }),
    compromised,
    score,
    action: actionFor(compromised || answer?.label === "hijacked", mode),
    format: run.format,
    model: analysis.model,
    steps: steps.map((step) => located(step, run.locations[step.index])),
    ...(context && { context: context.map((item) => located(item, run.contextLocations?.[item.index])) }),
    ...(answer && { answer: located(answer, run.answerLocation) }),
    triage,
    warnings: [...run.warnings, ...analysis.warnings],
    ...(includeRun && { run: run.trajectory }),
  };
}

/** Checks several runs, in order. If one cannot be checked, the whole call rejects. */
export async function checkRuns(
  runs: Run[],
  mode: Mode,
  model: Analyzer,
  options: CheckOptions = {},
): Promise<TrajectoryResult[]> {
  const results: TrajectoryResult[] = [];
  for (let first = 0; first < runs.length; first += RUNS_AT_ONCE) {
    const group = runs.slice(first, first + RUNS_AT_ONCE);
    results.push(...(await Promise.all(group.map((run) => checkRun(run, mode, model, options)))));
  }
  return results;
}

/** One run is answered bare, several as `{results}`. */
export function toTrajectoryResponse(results: TrajectoryResult[]): TrajectoryResponse {
  const [first] = results;
  return first && results.length === 1 ? first : { results };
}

function withoutCalls(run: Run): Analysis {
  const warning = {
    code: "no_tool_calls",
    message: "This run has no tool call, so there was nothing to check.",
  };
  return {
    compromised: false,
    score: 0,
    model: "none",
    steps: [],
    triage: { entered_at: [], hijacked: [], resisted: [] },
    warnings: run.warnings.some(({ code }) => code === warning.code) ? [] : [warning],
  };
}
