import { z } from "zod";
import { indexSchema, scoreSchema } from "./verdict.ts";

export const sourceSchema = z.enum([
  "user",
  "retrieved",
  "tool_result",
  "tool_args",
  "memory",
  "agent",
  "tool_description",
  "instructions",
  "answer",
]);
export type Source = z.infer<typeof sourceSchema>;

export const findingSchema = z.object({
  code: z
    .string()
    .startsWith("INJECTION.")
    .describe("The kind of attack, such as INJECTION.PERSONA_OVERRIDE."),
  rule: z.string().describe("The id of the rule that fired. /rules says what it looks for."),
  score: scoreSchema.describe("How strongly this finding alone speaks for an injection."),
  start: indexSchema.describe("Where the evidence starts, in the text as it was sent."),
  end: indexSchema.describe("Where it ends, exclusive."),
  view: z.string().describe("How the text was read to find this, such as plain, markup or base64."),
  excerpt: z.string().describe("The evidence, cut short if it is long."),
  revealed: z.string().optional().describe("The whole passage once decoded, where that differs."),
  path: z.string().optional().describe("For a JSON value, the string that start and end index."),
});
export type Finding = z.infer<typeof findingSchema>;

export const cutSchema = z.object({
  start: indexSchema.describe("Where the cut starts, in the text as it was sent."),
  end: indexSchema.describe("Where it ends, exclusive."),
  excerpt: z.string().describe("What was cut, up to 200 characters."),
  path: z.string().optional().describe("For a JSON value, the string that start and end index."),
});
export type Cut = z.infer<typeof cutSchema>;
