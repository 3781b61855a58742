import { z } from "zod";
import { modelHealthSchema } from "./model-server.ts";
import { scoreSchema } from "./verdict.ts";

export const healthSchema = z.object({
  status: z.literal("ok").describe("The Worker is up."),
  model: z
    .enum([...modelHealthSchema.shape.model.options, "unconfigured"])
    .describe("The model server's state. /trajectory and deep scans need it ready."),
});
export type Health = z.infer<typeof healthSchema>;

export const rulesResponseSchema = z.object({
  threshold: scoreSchema.describe("The score from which this deployment flags a text."),
  rules: z
    .array(
      z.object({
        id: z.string().describe("Names it in findings and in DISABLED_RULES."),
        code: z.string().describe("The code of its findings."),
        description: z.string().describe("What it looks for."),
        score: scoreSchema.describe("The score of its findings, before their surroundings count."),
        languages: z.array(z.string()).readonly().describe("The languages whose wording it knows."),
        enabled: z.boolean().describe("False for a rule in DISABLED_RULES."),
      }),
    )
    .describe("Every built-in rule."),
});
export type RulesResponse = z.infer<typeof rulesResponseSchema>;
