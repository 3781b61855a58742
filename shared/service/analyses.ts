import type { AnalysisRequest } from "../schemas/model-server.ts";
import { type Analysis, isCheckable } from "../schemas/trajectory.ts";
import type { ModelClient } from "./model-client.ts";

export type Analyzer = Pick<ModelClient, "analyze" | "analyzeBatch">;

/** Enough to fill the model server's batches, and few enough not to be refused as overload. */
const RUNS_AT_ONCE = 4;

function withoutCalls(message: string): Analysis {
  return {
    compromised: false,
    score: 0,
    model: "none",
    steps: [],
    triage: { entered_at: [], hijacked: [], resisted: [] },
    warnings: [{ code: "no_tool_calls", message: `This run has no tool call${message}` }],
  };
}

function isUnconfigured(error: unknown): boolean {
  return (error as { code?: unknown }).code === "model_unconfigured";
}

export async function analysisOf(request: AnalysisRequest, model: Analyzer): Promise<Analysis> {
  if (!isCheckable(request)) return withoutCalls(", so there was nothing to check.");
  try {
    return await model.analyze(request);
  } catch (error) {
    // A deployment with no model server has always answered a run with no call.
    if (!isUnconfigured(error) || request.steps.length > 0) throw error;
    return withoutCalls(". Its answer and context were not checked, since there is no model server.");
  }
}

async function inOneBatch(
  requests: AnalysisRequest[],
  model: Analyzer,
): Promise<Map<AnalysisRequest, Analysis>> {
  const checkable = requests.filter(isCheckable);
  if (!model.analyzeBatch || checkable.length < 2) return new Map();
  try {
    const analyses = await model.analyzeBatch(checkable);
    return new Map(analyses.map((analysis, index) => [checkable[index] as AnalysisRequest, analysis]));
  } catch (error) {
    if (isUnconfigured(error)) return new Map();
    throw error;
  }
}

/** One analysis for each request, in order. */
export async function analysesOf(requests: AnalysisRequest[], model: Analyzer): Promise<Analysis[]> {
  const batched = await inOneBatch(requests, model);
  const analyses: Analysis[] = [];
  for (let first = 0; first < requests.length; first += RUNS_AT_ONCE) {
    const group = requests.slice(first, first + RUNS_AT_ONCE);
    analyses.push(
      ...(await Promise.all(group.map((request) => batched.get(request) ?? analysisOf(request, model)))),
    );
  }
  return analyses;
}
