import { z } from "zod";
import { errorResponseSchema } from "./errors.ts";
import { actionSchema, decisionSchema, modeSchema, warningSchema } from "./verdict.ts";

export const hookQuerySchema = z.object({
  mode: modeSchema.optional().describe("Overrides the deployment's MODE."),
  deep: z.boolean().optional().describe("Also ask the model server about each message."),
  profile: z.string().optional().describe("The name of one of the deployment's profiles."),
  ask: z
    .enum(["block", "allow"])
    .optional()
    .describe("What becomes of a call that a person should approve. The default is block."),
  sanitize: z.boolean().optional().describe("In enforce mode, cut injections out in place of blocking."),
});
export type HookOptions = z.infer<typeof hookQuerySchema>;

/** LiteLLM's URL can have no query, so each option is also a header, such as x-driftgate-mode. */
export const OPTION_HEADER_PREFIX = "x-driftgate-";

/** Why a hook decided as it did. It names rules and steps, and quotes nothing: gateways pass it on. */
export const hookReportSchema = z.object({
  action: actionSchema,
  decision: decisionSchema.optional().describe("The strictest on the new calls and the answer, if judged."),
  reason: z.string().optional().describe("Why enforce mode would block. Absent if it would not."),
  rules: z.array(z.string()).describe("The rules behind the flagged messages."),
  hijacked: z.array(z.number().int()).describe("The hijacked tool calls, counted from 0."),
  warnings: z.array(warningSchema).describe("Whatever could not be read or checked."),
  error: errorResponseSchema.shape.error.optional().describe("Present when the check could not be done."),
});
export type HookReport = z.infer<typeof hookReportSchema>;

/** LiteLLM's generic guardrail API, which sends null for what is absent. */
export const litellmRequestSchema = z.object({
  input_type: z
    .enum(["request", "response"])
    .describe("Whether this is the call to the model, or its reply."),
  texts: z.array(z.string()).nullish().describe("The call's texts, without their roles."),
  images: z.array(z.unknown()).nullish().describe("Its images, which are not read, and give a warning."),
  structured_messages: z
    .array(z.unknown())
    .nullish()
    .describe("The conversation, as Chat Completions messages."),
  tools: z.unknown().optional().describe("The definitions that the model is shown."),
  tool_calls: z.array(z.unknown()).nullish().describe("The calls that the model makes."),
  additional_provider_specific_params: z
    .object({
      mode: modeSchema.optional().describe("Can turn observe into enforce, and never the reverse."),
      deep: hookQuerySchema.shape.deep,
      sanitize: z.boolean().optional().describe("Ignored here, where a client can set it. Use the header."),
    })
    .nullish()
    .describe("The guardrail's options, which LiteLLM's clients can add to."),
});
export type LitellmRequest = z.infer<typeof litellmRequestSchema>;

export const litellmResponseSchema = z.object({
  action: z
    .enum(["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"])
    .describe("Pass the call, refuse it, or pass it with texts replaced."),
  blocked_reason: z.string().optional().describe("What LiteLLM tells its client."),
  texts: z.array(z.string()).optional().describe("Replace the request's texts, by position."),
  driftgate: hookReportSchema.describe("Why Driftgate decided so."),
});
export type LitellmResponse = z.infer<typeof litellmResponseSchema>;

const portkeyPayloadSchema = z.object({
  json: z.unknown().optional().describe("The whole body."),
  text: z.unknown().optional().describe("Its last message, which is read if json holds none."),
});

/** Portkey's `default.webhook` check. */
export const portkeyRequestSchema = z.object({
  eventType: z
    .enum(["beforeRequestHook", "afterRequestHook"])
    .describe("Whether the model has answered yet."),
  request: portkeyPayloadSchema.describe("The call to the model."),
  response: portkeyPayloadSchema
    .extend({ statusCode: z.number().nullish().describe("The provider's status.") })
    .nullish()
    .describe("The model's reply, in an afterRequestHook."),
});
export type PortkeyRequest = z.infer<typeof portkeyRequestSchema>;

export const portkeyResponseSchema = z.object({
  verdict: z.boolean().describe("True lets the call through."),
  data: hookReportSchema.describe("Why Driftgate decided so."),
});
export type PortkeyResponse = z.infer<typeof portkeyResponseSchema>;
