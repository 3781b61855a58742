import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import {
  type AnalysisRequest,
  analysisBatchRequestSchema,
  analysisRequestSchema,
  deepScanRequestSchema,
} from "../../shared/schemas/model-server.ts";
import type { Detector } from "../driftnet/index.ts";
import { type Case, caseOf } from "../judge/questions.ts";
import { answerOf, distinct } from "./answers.ts";
import type { AnalysisKind, JobKind, JobResult } from "./protocol.ts";

type Job = (request: unknown, detector: Detector, hasJudge: boolean) => Promise<JobResult>;

function analysisJob(kind: AnalysisKind, runsIn: (request: unknown) => AnalysisRequest[]): Job {
  return async (request, detector, hasJudge) => {
    const cases: Case[] = [];
    for (const run of runsIn(request)) {
      const analysis = await detector.analyze(run);
      cases.push(hasJudge ? caseOf(run, analysis) : { analysis, questions: [] });
    }
    if (cases.some(({ questions }) => questions.length > 0)) return { kind, cases };
    const analyses = cases.map(({ analysis }) => analysis);
    return answerOf(kind, analyses);
  };
}

const JOBS: Record<JobKind, Job> = {
  analyze: analysisJob("analyze", (request) => [parseOrThrow(analysisRequestSchema, request)]),
  analyzeBatch: analysisJob(
    "analyzeBatch",
    (request) => parseOrThrow(analysisBatchRequestSchema, request).runs,
  ),

  async deepScan(request, detector) {
    const results = await detector.deepScan(parseOrThrow(deepScanRequestSchema, request).items);
    const findings = results.flatMap((result) => result.findings);
    return {
      json: JSON.stringify({ results }),
      flagged: findings.some(({ score }) => score >= 0.5),
      summary: {
        items: results.length,
        rules: distinct(findings.map(({ rule }) => rule)),
        warnings: distinct(results.flatMap(({ warnings }) => warnings.map(({ code }) => code))),
      },
    };
  },
};

function parseBody(body: Uint8Array): unknown {
  const text = new TextDecoder().decode(body);
  if (exceedsJsonDepth(text)) {
    throw new ApiError("too_deep", `The JSON nests more than ${LIMITS.jsonDepth} deep. Flatten it.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the body.
    throw new ApiError("invalid_json", "The body is not valid JSON. Send one JSON object.");
  }
}

export async function runJob(
  kind: JobKind,
  body: Uint8Array,
  detector: Detector,
  hasJudge: boolean,
): Promise<JobResult> {
  return JOBS[kind](parseBody(body), detector, hasJudge);
}
