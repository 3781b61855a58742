import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import { z } from "zod";
import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { profileQuerySchema } from "../../shared/schemas/profile.ts";
import { tagsSchema } from "../../shared/schemas/review.ts";
import {
  scanBatchRequestSchema,
  scanBatchResponseSchema,
  scanOptionsSchema,
  scanRequestSchema,
  scanResultSchema,
} from "../../shared/schemas/scan.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import { scanRequests } from "../../shared/service/index.ts";
import { type AppContext, scanSettingsOf } from "../context.ts";
import { decodePlainText, parseJson, readBody } from "../http/body.ts";
import { parseQuery } from "../http/query.ts";
import { modelClientFor } from "../model/client.ts";
import { scanOutcome } from "../outcomes.ts";
import { rulesFor } from "../profiles.ts";
import { noteScans } from "../review/checks.ts";
import { CHECK_ERRORS } from "./openapi.ts";

export class ScanRoute extends OpenAPIRoute {
  override schema: OpenAPIRouteSchema = {
    operationId: "scan",
    summary: "Scan a text for prompt injection",
    description:
      "The body is one text, a batch of items, or the text itself under a text/* content type. " +
      "An item's options override the batch's, which override the query's.",
    request: {
      query: scanOptionsSchema.extend({ ...tagsSchema.shape, ...profileQuerySchema.shape }),
      body: {
        required: true,
        content: {
          "application/json": { schema: z.union([scanRequestSchema, scanBatchRequestSchema]) },
          "text/plain": { schema: z.string() },
        },
      },
    },
    responses: {
      200: {
        description: "The verdict, flagged or not. A batch gets one for each item, in order.",
        ...contentJson(z.union([scanResultSchema, scanBatchResponseSchema])),
      },
      ...CHECK_ERRORS,
    },
  };

  override async handle(c: AppContext): Promise<Response> {
    const settings = scanSettingsOf(c);
    const query = parseQuery(c, scanOptionsSchema);
    const { body, warning } = await readScanBody(c.req.raw);
    const isBatch = typeof body === "object" && body !== null && "items" in body;
    const requests = isBatch ? batchItems(body) : [parseOrThrow(scanRequestSchema, body)];

    const withQuery = requests.map((request) => ({ ...query, ...request }));
    const rules = rulesFor(c, Object(body).profile);
    const results = await scanRequests(withQuery, { ...settings, rules }, modelClientFor(c));
    for (const result of results) if (warning) result.warnings = [warning, ...(result.warnings ?? [])];
    noteScans(c, withQuery, results);
    c.set("outcome", scanOutcome(results));
    return c.json(isBatch ? { results } : results[0]);
  }
}

async function readScanBody(request: Request): Promise<{ body: unknown; warning?: OwnWarning | undefined }> {
  const bytes = await readBody(request, LIMITS.scanBodyBytes);
  const contentType = request.headers.get("content-type") ?? "";
  if (/^text\//i.test(contentType)) {
    const text = decodePlainText(bytes, contentType);
    return { body: { text }, warning: likelyMistake(text) };
  }
  return {
    body: parseJson(bytes, 'Send {"text": "..."}, or the text itself with Content-Type: text/plain.'),
  };
}

/** A text that looks like a request is never taken for one: a scanned page could then set its own `mode`. */
function likelyMistake(text: string): OwnWarning | undefined {
  const content = text.trim();
  if (content === "") return { code: "empty_text", message: "The body is empty, so nothing was checked." };
  const value = content.startsWith("{") && !exceedsJsonDepth(content) && parseOrUndefined(content);
  if (!(value instanceof Object && ("text" in value || "items" in value))) return undefined;
  return {
    code: "ignored_options",
    message:
      "The body looks like a scan request, but came as text, which is what fetch() sends by default. " +
      "It was scanned as it is, and options in it were ignored. Set Content-Type: application/json.",
  };
}

function batchItems(body: object) {
  if ("text" in body) {
    throw new ApiError("invalid_request", "The body has both text and items. Send one.", { path: "text" });
  }
  const { items, ...defaults } = parseOrThrow(scanBatchRequestSchema, body);
  return items.map((item) => ({ ...defaults, ...item }));
}
