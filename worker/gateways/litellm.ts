import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import { stringsOf } from "../../shared/scan/index.ts";
import { parseOrThrow } from "../../shared/schemas/errors.ts";
import {
  hookQuerySchema,
  type LitellmRequest,
  type LitellmResponse,
  litellmRequestSchema,
  litellmResponseSchema,
} from "../../shared/schemas/gateways.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import type { AppContext } from "../context.ts";
import { parseJson, readBody } from "../http/body.ts";
import { parseQuery } from "../http/query.ts";
import { modelClientFor } from "../model/client.ts";
import { CHECK_ERRORS } from "../routes/openapi.ts";
import { judgeScans, report, reportFailure, scanPassages, withHistoryChecked } from "./check.ts";
import { answerFailures, hookMode } from "./failures.ts";
import { isTrusted, type Reading, readMessages } from "./passages.ts";

export class LitellmHook extends OpenAPIRoute {
  override schema: OpenAPIRouteSchema = {
    operationId: "litellmHook",
    summary: "Guard a LiteLLM proxy",
    description:
      "LiteLLM's generic guardrail API. Each message is scanned by its role, then the tool history.",
    request: { query: hookQuerySchema, body: { required: true, ...contentJson(litellmRequestSchema) } },
    responses: {
      200: { description: "What LiteLLM should do with the call.", ...contentJson(litellmResponseSchema) },
      ...CHECK_ERRORS,
    },
  };

  override async handle(c: AppContext): Promise<Response> {
    const query = parseQuery(c, hookQuerySchema);
    const bytes = await readBody(c.req.raw, LIMITS.trajectoryBodyBytes);
    const hook = parseOrThrow(litellmRequestSchema, parseJson(bytes, "Send LiteLLM's guardrail request."));
    // LiteLLM lets its own clients add to these, so they may tighten the policy and never loosen it.
    const params = hook.additional_provider_specific_params ?? {};
    if (params.mode === "enforce") c.set("hookMode", "enforce");
    const mode = hookMode(c);
    const sanitize = mode === "enforce" && params.sanitize === true;

    const model = modelClientFor(c);
    const reading = readHook(hook);
    const scans = await scanPassages(c, reading, model, { deep: query.deep || params.deep, sanitize });
    const scanned = judgeScans(reading, scans);
    const texts = sanitize && scanned.reason ? sanitizedTexts(hook.texts ?? [], reading, scans) : undefined;
    const judgement =
      scanned.reason && !texts
        ? scanned
        : await withHistoryChecked(c, { ...scanned, reason: undefined }, [conversationOf(hook)], model);

    const driftgate = report(c, mode, judgement);
    const answer: LitellmResponse =
      driftgate.action === "block"
        ? { action: "BLOCKED", blocked_reason: driftgate.reason, driftgate }
        : { action: texts ? "GUARDRAIL_INTERVENED" : "NONE", texts, driftgate };
    return c.json(answer);
  }
}

/** LiteLLM fails the user's call on any error, and observe mode must not. A malformed hook is still a 400. */
export const passFailuresWhenObserving = answerFailures((c, error): LitellmResponse | undefined => {
  const isMalformed = error.code === "invalid_json" || error.code === "invalid_request";
  if (isMalformed || hookMode(c) === "enforce") return undefined;
  return { action: "NONE", driftgate: reportFailure(c, "observe", error) };
});

function readHook(hook: LitellmRequest): Reading {
  const messages = hook.structured_messages ?? [];
  const reading = readMessages(
    hook.input_type === "response"
      ? [{ role: "assistant", content: hook.texts, tool_calls: hook.tool_calls }]
      : [
          ...messages,
          { role: "user", content: textsOutside(messages, hook.texts ?? []) },
          { role: "assistant", tool_calls: messages.length === 0 ? hook.tool_calls : [] },
        ],
  );
  return { ...reading, media: Math.max(reading.media, hook.images?.length ?? 0) };
}

/** `texts` has no roles and includes the system prompt, so it is used only for what no message holds. */
function textsOutside(messages: unknown[], texts: string[]): string[] {
  const stringsIn = (value: unknown) => stringsOf(value).map(({ text }) => text);
  const known = new Set(stringsIn(messages));
  const systemPrompt = stringsIn(messages.filter(isTrusted)).join("\n");
  return texts.filter((text) => !known.has(text) && !systemPrompt.includes(text));
}

/** Proposed calls can be judged only where LiteLLM sends the history with them. */
function conversationOf({ input_type, structured_messages, tool_calls }: LitellmRequest): unknown[] {
  if (input_type === "request" || !structured_messages) return structured_messages ?? [];
  return [...structured_messages, { role: "assistant", content: null, tool_calls: tool_calls ?? [] }];
}

/** Undefined if something flagged is not among `texts`, since LiteLLM can replace nothing else. */
function sanitizedTexts(texts: string[], { passages }: Reading, scans: ScanResult[]): string[] | undefined {
  const replaceable = new Set<unknown>(texts);
  const replacements = new Map<unknown, string>();
  for (const [index, { flagged, sanitized }] of scans.entries()) {
    if (!flagged) continue;
    const original = passages[index]?.text;
    if (!replaceable.has(original) || typeof sanitized !== "string") return undefined;
    replacements.set(original, sanitized);
  }
  return texts.map((text) => replacements.get(text) ?? text);
}
