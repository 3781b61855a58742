import { contentJson, type RouterOptions } from "chanfana";
import { z } from "zod";
import { errorResponseSchema } from "../../shared/schemas/errors.ts";

export const OPENAPI_OPTIONS: RouterOptions = {
  // chanfana's own reference pages load from a CDN.
  docs_url: null,
  redoc_url: null,
  passthroughErrors: true,
  schema: {
    info: {
      title: "Driftgate",
      version: "1",
      description: "Prompt-injection detection for LLM agents: scan a text, or check an agent's tool calls.",
      license: { name: "MIT" },
    },
    security: [{ bearer: [] }, { apiKey: [] }],
  },
};

export const SECURITY_SCHEMES = {
  bearer: { type: "http", scheme: "bearer" },
  apiKey: { type: "apiKey", in: "header", name: "x-api-key" },
  reviewKeyHeader: { type: "apiKey", in: "header", name: "x-api-key", description: "The REVIEW_KEY." },
  reviewKey: { type: "http", scheme: "bearer", description: "One of the keys in REVIEW_KEY." },
} as const;

const ERROR_DESCRIPTIONS = {
  400: "The input is malformed.",
  401: "The key is missing or wrong.",
  404: "The review queue is off, or has no such item.",
  413: "The input is over a limit.",
  429: "The key is over its rate limit, or the Worker or the model server is at capacity.",
  500: "A setting is bad, or Driftgate failed.",
  503: "A setting is bad, or the model cannot answer.",
  504: "The model did not answer in time.",
} as const;

const errorSchema = errorResponseSchema.meta({ id: "Error" });
const retryHeaders = z.object({ "Retry-After": z.number().int().describe("Seconds to wait.") });

export function errorResponses(...statuses: (keyof typeof ERROR_DESCRIPTIONS)[]) {
  return Object.fromEntries(
    statuses.map((status) => [
      status,
      {
        description: ERROR_DESCRIPTIONS[status],
        ...contentJson(errorSchema),
        ...(status === 429 || status === 503 ? { headers: retryHeaders } : {}),
      },
    ]),
  );
}

export const CHECK_ERRORS = errorResponses(400, 401, 413, 429, 503, 504);
