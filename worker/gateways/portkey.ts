import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import {
  type HookReport,
  hookQuerySchema,
  type PortkeyRequest,
  type PortkeyResponse,
  portkeyRequestSchema,
  portkeyResponseSchema,
} from "../../shared/schemas/gateways.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import type { AppContext } from "../context.ts";
import { parseJson, readBody } from "../http/body.ts";
import { withDeadline } from "../http/deadline.ts";
import { modelClientFor } from "../model/client.ts";
import { errorResponses } from "../routes/openapi.ts";
import { withCallsJudged } from "./calls.ts";
import { contextPassages, readConversation } from "./conversation.ts";
import { answerFailures } from "./failures.ts";
import { hookMode, hookOptions } from "./options.ts";
import { fieldsOf, readMessages, readReply } from "./passages.ts";
import { type Judgement, report, reportFailure } from "./report.ts";
import { scanPassages } from "./scans.ts";

/** Portkey lets the call pass after 3 s. The rest is left for the network and a busy machine. */
const DEADLINE_MS = 2000;
/** Each choice is read with the whole history. No provider gives more. */
const MOST_CHOICES = 128;

export class PortkeyHook extends OpenAPIRoute {
  override schema: OpenAPIRouteSchema = {
    operationId: "portkeyHook",
    summary: "Guard a Portkey gateway",
    description:
      "Portkey's webhook check. Portkey lets a call pass on any error, so input that cannot be checked " +
      "gets a 200 with the reason in data, and in enforce mode a false verdict.",
    request: {
      query: hookQuerySchema.omit({ sanitize: true }),
      body: { required: true, ...contentJson(portkeyRequestSchema) },
    },
    responses: {
      200: { description: "Whether the call may pass.", ...contentJson(portkeyResponseSchema) },
      ...errorResponses(401, 503),
    },
  };

  override async handle(c: AppContext): Promise<Response> {
    const judgement = await withDeadline(DEADLINE_MS, tooSlow, (signal) => judge(c, signal));
    return c.json(toVerdict(report(c, hookMode(c), judgement)));
  }
}

export const failuresAsVerdicts = answerFailures((c, error) =>
  Response.json(toVerdict(reportFailure(c, hookMode(c), error))),
);

function toVerdict(data: HookReport): PortkeyResponse {
  return { verdict: data.action !== "block", data };
}

function tooSlow(): ApiError {
  return new ApiError(
    "model_timeout",
    `The check took over ${DEADLINE_MS} ms, and Portkey does not wait. Try again, or add model servers.`,
  );
}

async function judge(c: AppContext, signal: AbortSignal): Promise<Judgement> {
  const options = { ...hookOptions(c), sanitize: false };
  const hook = parseOrThrow(
    portkeyRequestSchema,
    parseJson(await readBody(c.req.raw, LIMITS.trajectoryBodyBytes), "Send Portkey's webhook request."),
  );
  const history = historyOf(hook.request);
  const stage = hook.eventType === "beforeRequestHook" ? "request" : "reply";
  const replies = stage === "request" ? [[]] : repliesOf(hook.response);
  const runs = replies.flatMap((reply) =>
    readConversation(fieldsOf(hook.request.json), [...history, ...reply]),
  );

  const model = modelClientFor(c, signal);
  const reading =
    stage === "request" ? readMessages(history, contextPassages(runs)) : readReply(replies.flat());
  const { judgement } = await scanPassages(c, reading, model, options);
  return judgement.reason ? judgement : withCallsJudged(c, judgement, { stage, runs }, model, options);
}

/** `request.text` is only the last message, so it is the last resort. */
function historyOf({ json, text }: PortkeyRequest["request"]): unknown[] {
  const { messages, input, prompt } = fieldsOf(json);
  const given = messages ?? input ?? prompt ?? (text || undefined);
  if (given === undefined) throw unreadable("request");
  return [given]
    .flat()
    .map((entry) => (typeof entry === "object" ? entry : { role: "user", content: entry }));
}

/** The messages that the model adds, for each of its choices. */
function repliesOf(response: PortkeyRequest["response"]): unknown[][] {
  const asReply = (content: unknown) => [{ role: "assistant", content }];
  const { choices, output, content } = fieldsOf(response?.json);
  if (Array.isArray(choices)) {
    if (choices.length > MOST_CHOICES) {
      throw new ApiError("too_large", `The reply has more than ${MOST_CHOICES} choices. Ask for fewer.`);
    }
    return choices.map(fieldsOf).map(({ message, text }) => (message ? [message] : asReply(text)));
  }
  if (Array.isArray(output)) return [output];
  if (content || response?.text) return [asReply(content || response?.text)];
  // The provider's own error holds no reply, and the client should see that error.
  if ((response?.statusCode ?? 0) >= 400) return [];
  throw unreadable("response");
}

function unreadable(part: "request" | "response"): ApiError {
  return new ApiError(
    "invalid_request",
    `${part}.json holds no message that Driftgate can read. Use this check on chat calls that do not stream.`,
    { path: `${part}.json` },
  );
}
