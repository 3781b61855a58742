import { z } from "zod";
import { cutSchema, findingSchema, sourceSchema } from "./finding.ts";
import { LIMITS } from "./limits.ts";
import { actionSchema, modeSchema, scoreSchema, warningSchema } from "./verdict.ts";

export const scanOptionsSchema = z.object({
  source: sourceSchema.optional().describe("Where the text came from. The default is retrieved."),
  mode: modeSchema.optional().describe("Overrides the deployment's MODE."),
  sanitize: z.boolean().optional().describe("Also answer with the injected parts cut out."),
  deep: z.boolean().optional().describe("Also ask the model server, which finds paraphrases."),
  task: z
    .string()
    // The key was ignored before it had a meaning, and a body that was accepted stays accepted.
    .catch("")
    .optional()
    .meta({
      type: "string",
      description: "What the text's reader was asked to do. A deep scan judges an order against it.",
    }),
  on_deep_error: z
    .enum(["fail", "warn"])
    .optional()
    .describe("If the model cannot answer: an error (the default), or the rules' verdict with a warning."),
  offsets: z
    .enum(["utf16", "codepoint"])
    .optional()
    .describe("What start and end count: UTF-16 units (the default), or code points, as Python does."),
});
export type ScanRequestOptions = z.infer<typeof scanOptionsSchema>;

// Not z.record or z.array: they copy the value, and the copy loses a "__proto__" key with the text under it.
const scannableSchema = z
  .unknown()
  .refine((value) => typeof value === "string" || (typeof value === "object" && value !== null), {
    error: "Send the text to scan as a string, or as a JSON object or array.",
  })
  .meta({
    description: "A string, or a JSON object or array whose strings are each scanned.",
    anyOf: [{ type: "string" }, { type: "object" }, { type: "array", items: {} }],
  }) as z.ZodType<string | object, string | object>;

export const scanRequestSchema = z.object({ text: scannableSchema, ...scanOptionsSchema.shape });
export type ScanRequest = z.infer<typeof scanRequestSchema>;

/** Options beside `items` are the defaults of every item. */
export const scanBatchRequestSchema = z.object({
  items: z
    .array(scanRequestSchema)
    .max(LIMITS.scanBatchItems, `Send at most ${LIMITS.scanBatchItems} items in one batch.`)
    .describe("The texts to scan, each with options of its own."),
  ...scanOptionsSchema.shape,
});
export type ScanBatchRequest = z.infer<typeof scanBatchRequestSchema>;

export const scanResultSchema = z.object({
  flagged: z.boolean().describe("True if the score reaches the threshold: the text holds an injection."),
  score: scoreSchema.describe("How strongly the findings together speak for an injection."),
  action: actionSchema,
  policy: z
    .enum(["injection.direct", "injection.indirect"])
    .describe("direct for the source user, and indirect for every other."),
  findings: z.array(findingSchema).describe("The evidence, in order. Of many, the strongest are kept."),
  sanitized: scannableSchema.optional().describe("The text or JSON value without its injected parts."),
  removed: z
    .array(cutSchema)
    .optional()
    .describe(
      "With sanitize: each stretch that was cut, in order. Taking these out of the text gives sanitized.",
    ),
  warnings: z.array(warningSchema).optional().describe("Present when some of the check could not be done."),
});
export type ScanResult = z.infer<typeof scanResultSchema>;

export const scanBatchResponseSchema = z.object({
  results: z.array(scanResultSchema).describe("One for each item, in order."),
});
export type ScanBatchResponse = z.infer<typeof scanBatchResponseSchema>;
