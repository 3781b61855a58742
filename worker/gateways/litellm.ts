import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import type { Run } from "../../shared/logs/index.ts";
import { errorPolicy } from "../../shared/schemas/codes.ts";
import { parseOrThrow } from "../../shared/schemas/errors.ts";
import {
  type HookOptions,
  hookQuerySchema,
  type LitellmRequest,
  type LitellmResponse,
  litellmRequestSchema,
  litellmResponseSchema,
  OPTION_HEADER_PREFIX,
} from "../../shared/schemas/gateways.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import type { AppContext } from "../context.ts";
import { parseJson, readBody } from "../http/body.ts";
import { modelClientFor } from "../model/client.ts";
import { errorResponses } from "../routes/openapi.ts";
import { type Stage, withCallsJudged } from "./calls.ts";
import { contextPassages, readConversation } from "./conversation.ts";
import { answerFailures } from "./failures.ts";
import { sanitizedTexts, textsOutside } from "./litellm-texts.ts";
import { hookMode, hookOptions } from "./options.ts";
import { type Reading, readMessages, readReply } from "./passages.ts";
import { report, reportFailure, withWarnings } from "./report.ts";
import { scanPassages } from "./scans.ts";

export class LitellmHook extends OpenAPIRoute {
  override schema: OpenAPIRouteSchema = {
    operationId: "litellmHook",
    summary: "Guard a LiteLLM proxy",
    description:
      "LiteLLM's generic guardrail API. Each message is scanned by its role, then the tool history. " +
      "Each option of the query can be a header too, such as x-driftgate-mode.",
    request: { query: hookQuerySchema, body: { required: true, ...contentJson(litellmRequestSchema) } },
    responses: {
      200: { description: "What LiteLLM should do with the call.", ...contentJson(litellmResponseSchema) },
      ...errorResponses(400, 401, 413, 500, 503, 504),
    },
  };

  override async handle(c: AppContext): Promise<Response> {
    const configured = hookOptions(c);
    const hook = parseOrThrow(
      litellmRequestSchema,
      parseJson(await readBody(c.req.raw, LIMITS.trajectoryBodyBytes), "Send LiteLLM's guardrail request."),
    );
    // LiteLLM lets its own clients add to these, so they may tighten the policy and never loosen it.
    const params = hook.additional_provider_specific_params ?? {};
    if (params.mode === "enforce") c.set("hookMode", "enforce");
    const mode = hookMode(c);
    // LiteLLM drops a change to a streamed reply, and any client can ask for a stream.
    const sanitize = mode === "enforce" && configured.sanitize === true && hook.input_type === "request";
    const options = { ...configured, sanitize, deep: configured.deep || params.deep };

    const model = modelClientFor(c);
    const stage = stageOf(hook);
    const runs = readConversation({ tools: hook.tools }, conversationOf(hook));
    const scanned = await scanPassages(c, readHook(hook, runs), model, options);
    const byRules = withWarnings(scanned.judgement, gapsIn(hook, configured));
    const texts = sanitize && byRules.reason ? sanitizedTexts(hook.texts ?? [], scanned) : undefined;
    const judgement =
      byRules.reason && !texts
        ? byRules
        : await withCallsJudged(c, { ...byRules, reason: undefined }, { stage, runs }, model, options);

    const driftgate = report(c, mode, judgement);
    const answer: LitellmResponse =
      driftgate.action === "block"
        ? { action: "BLOCKED", blocked_reason: driftgate.reason, driftgate }
        : { action: texts ? "GUARDRAIL_INTERVENED" : "NONE", texts, driftgate };
    return c.json(answer);
  }
}

/** LiteLLM fails the user's call on an error, and observe mode must not. A malformed hook is still a 400. */
export const failuresForLitellm = answerFailures((c, error) => {
  if (error.code === "invalid_json" || error.code === "invalid_request") return undefined;
  if (hookMode(c) === "observe") {
    const answer: LitellmResponse = { action: "NONE", driftgate: reportFailure(c, "observe", error) };
    return Response.json(answer);
  }
  // LiteLLM's fail_open goes by the status, and covers only 502 to 504. It must cover a busy Driftgate, and
  // not a bad setting, which would leave every call unchecked for good.
  if (error.status === 429) return Response.json(error.toJSON(), { status: 503 });
  const isLasting = error.status === 503 && !errorPolicy(error.code).passing;
  return isLasting ? Response.json(error.toJSON(), { status: 500 }) : undefined;
});

function readHook(hook: LitellmRequest, runs: Run[]): Reading {
  const messages = hook.structured_messages ?? [];
  const reading =
    hook.input_type === "response"
      ? readReply([{ role: "assistant", content: hook.texts, tool_calls: hook.tool_calls }])
      : readMessages(
          [
            ...messages,
            { role: "user", content: textsOutside(messages, hook.texts ?? []) },
            { role: "assistant", tool_calls: messages.length === 0 ? hook.tool_calls : [] },
          ],
          contextPassages(runs),
        );
  return { ...reading, media: Math.max(reading.media, hook.images?.length ?? 0) };
}

function stageOf({ input_type, structured_messages }: LitellmRequest): Stage {
  if (input_type === "request") return "request";
  return structured_messages ? "reply" : "bare reply";
}

function conversationOf({ input_type, structured_messages, texts, tool_calls }: LitellmRequest): unknown[] {
  const history = structured_messages ?? [];
  if (input_type === "request") return history;
  return [...history, { role: "assistant", content: texts?.join("\n") || "", tool_calls: tool_calls ?? [] }];
}

/** What LiteLLM did not show, or asked for in vain. */
function gapsIn(hook: LitellmRequest, { sanitize }: HookOptions): OwnWarning[] {
  const gaps: OwnWarning[] = [];
  if (!hook.structured_messages && (hook.input_type === "request" || hook.tool_calls?.length)) {
    const message =
      hook.input_type === "request"
        ? "LiteLLM sent no messages, as on its Gemini route, so any tool calls and results were not read."
        : "LiteLLM sent these calls with no history, so a hijack could not be recognised.";
    gaps.push({ code: "partial_history", message });
  }
  if (hook.additional_provider_specific_params?.sanitize && !sanitize) {
    const message = `sanitize was ignored, since a client can set it. Set the header ${OPTION_HEADER_PREFIX}sanitize.`;
    gaps.push({ code: "ignored_options", message });
  }
  return gaps;
}
