import {
  type AnalysisRequest,
  analysisBatchResponseSchema,
  type DeepScanRequest,
  type DeepScanResult,
  deepScanResponseSchema,
  MODEL_SERVER_ROUTES,
} from "../../shared/schemas/model-server.ts";
import { type Analysis, analysisSchema } from "../../shared/schemas/trajectory.ts";
import type { ModelClient } from "../../shared/service/index.ts";
import { type AppContext, settingsOf } from "../context.ts";
import { type Batch, batchesOf } from "./batches.ts";
import { faultInAnalysis, faultInDeepScan } from "./contradictions.ts";
import { Unsupported, unusableAnswer } from "./failures.ts";
import { uncheckedByOlderServer, withFirstSources } from "./older-server.ts";
import { callModelServer } from "./transport.ts";

/** Enough to keep the model server's threads busy, and few enough not to be refused as overload. */
const CALLS_AT_ONCE = 4;

/** The model server, for the length of one request. `signal` can end its calls early. */
export function modelClientFor(c: AppContext, signal?: AbortSignal): Required<ModelClient> {
  let takesBatches = true;

  async function analyze(run: AnalysisRequest): Promise<Analysis> {
    const call = { route: MODEL_SERVER_ROUTES.analyze, json: JSON.stringify(run), answer: analysisSchema };
    try {
      return verified(await callModelServer(c, { ...call, signal }), run);
    } catch (error) {
      if (lacks(error, "body") && run.steps.length === 0) return uncheckedByOlderServer();
      throw error;
    }
  }

  async function analyzeTogether({ runs, json, timeouts }: Batch): Promise<Analysis[]> {
    const { results } = await callModelServer(c, {
      route: MODEL_SERVER_ROUTES.analyzeBatch,
      json,
      answer: analysisBatchResponseSchema,
      timeoutMs: settingsOf(c).MODEL_TIMEOUT_MS * timeouts,
      signal,
    });
    if (results.length !== runs.length) {
      throw unusableAnswer(`it answers ${results.length} runs of ${runs.length}`);
    }
    return runs.map((run, index) => verified(results[index] as Analysis, run));
  }

  async function analyzeOneBatch(batch: Batch): Promise<Analysis[]> {
    try {
      if (takesBatches) return await analyzeTogether(batch);
    } catch (error) {
      if (!lacks(error, "route")) throw error;
      takesBatches = false;
    }
    const analyses: Analysis[] = [];
    for (const run of batch.runs) analyses.push(await analyze(run));
    return analyses;
  }

  async function analyzeBatch(runs: AnalysisRequest[]): Promise<Analysis[]> {
    if (runs.length <= CALLS_AT_ONCE) return Promise.all(runs.map(analyze));
    const analyses = new Array<Analysis>(runs.length);
    // The lanes share one generator. A lane that fails closes it, so no further call is made.
    const batches = batchesOf(runs);
    const lane = async (): Promise<void> => {
      for (const batch of batches) {
        const answered = await analyzeOneBatch(batch);
        for (const [offset, analysis] of answered.entries()) analyses[batch.first + offset] = analysis;
      }
    };
    await Promise.all(Array.from({ length: CALLS_AT_ONCE }, lane));
    return analyses;
  }

  async function deepScan(items: DeepScanRequest["items"]): Promise<DeepScanResult[]> {
    const call = { route: MODEL_SERVER_ROUTES.deepScan, answer: deepScanResponseSchema, signal };
    const send = (sent: typeof items) =>
      callModelServer(c, { ...call, json: JSON.stringify({ items: sent }) });
    const { results } = await send(items).catch((error: unknown) => {
      const plainer = lacks(error, "body") && withFirstSources(items);
      if (!plainer) throw error;
      return send(plainer);
    });
    const fault = faultInDeepScan(results, items);
    if (fault) throw unusableAnswer(fault);
    return results;
  }

  return { analyze, analyzeBatch, deepScan };
}

function verified(analysis: Analysis, run: AnalysisRequest): Analysis {
  const fault = faultInAnalysis(analysis, run);
  if (fault) throw unusableAnswer(fault);
  return analysis;
}

function lacks(error: unknown, what: Unsupported["what"]): boolean {
  return error instanceof Unsupported && error.what === what;
}
