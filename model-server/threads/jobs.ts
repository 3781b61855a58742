import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import {
  analysisBatchRequestSchema,
  analysisRequestSchema,
  deepScanRequestSchema,
} from "../../shared/schemas/model-server.ts";
import type { Detector } from "../driftnet/index.ts";
import type { Answer, JobKind } from "./protocol.ts";

type Job = (request: unknown, detector: Detector) => Promise<Answer>;

const distinct = (values: string[]) => [...new Set(values)];

const JOBS: Record<JobKind, Job> = {
  async analyze(request, detector) {
    const analysis = await detector.analyze(parseOrThrow(analysisRequestSchema, request));
    const { compromised, score, steps, triage, warnings } = analysis;
    return {
      json: JSON.stringify(analysis),
      flagged: compromised,
      summary: { score, steps: steps.length, triage, warnings: distinct(warnings.map(({ code }) => code)) },
    };
  },

  async analyzeBatch(request, detector) {
    const results = [];
    for (const run of parseOrThrow(analysisBatchRequestSchema, request).runs) {
      results.push(await detector.analyze(run));
    }
    const compromised = results.filter((analysis) => analysis.compromised).length;
    return {
      json: JSON.stringify({ results }),
      flagged: compromised > 0,
      summary: { runs: results.length, compromised },
    };
  },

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

export async function runJob(kind: JobKind, body: Uint8Array, detector: Detector): Promise<Answer> {
  return JOBS[kind](parseBody(body), detector);
}
