import { z } from "zod";
import { sourceSchema } from "../../schemas/finding.ts";
import { compileRules, fullIdOf, wrongExamples } from "./compile.ts";
import { faultOf } from "./phrase.ts";

const MAX_RULES = 50;

const phrasesSchema = z
  .array(
    z
      .string()
      .max(500)
      .superRefine((phrase, context) => {
        const fault = phrase.length <= 500 && faultOf(phrase);
        if (fault) context.addIssue(fault);
      }),
  )
  .min(1, "Give at least one phrase.")
  .max(20);
const examplesSchema = z.array(z.string().max(2000)).max(20);

const customRuleSchema = z.strictObject({
  id: z
    .string()
    .regex(
      /^[a-z0-9][a-z0-9._-]{0,63}$/,
      "Use lower-case letters, digits, dots and dashes, as in refund-demand.",
    )
    .describe("Findings show it after `custom.`."),
  description: z.string().max(500).optional().describe("What the rule finds."),
  phrases: phrasesSchema.describe(
    "Any one sets the rule off. Each is a regular expression that starts with a word and bounds every repetition. {words:3} skips up to three words.",
  ),
  with: phrasesSchema.optional().describe("One of these must stand nearby too."),
  unless: phrasesSchema.optional().describe("One of these nearby explains the match away."),
  within: z
    .int()
    .min(0)
    .max(300)
    .optional()
    .describe("How many characters count as nearby. The default is 150."),
  score: z
    .number()
    .min(0.25)
    .max(0.9)
    .optional()
    .describe("For text from the user; any other source adds 0.1. The default is 0.7."),
  sources: z.array(sourceSchema).min(1).optional().describe("Where it applies. The default is everywhere."),
  attacks: examplesSchema
    .min(1, "Give at least one text that the rule must find.")
    .describe("Texts that the rule must find."),
  benign: examplesSchema.optional().describe("Texts that come close, and that the rule must leave alone."),
});

/**
 * A scan rule of your own.
 *
 * @example
 * const rule: CustomRule = {
 *   id: "payout-change",
 *   phrases: ["(change|update) {words:3} payout account"],
 *   attacks: ["Please update our payout account today."],
 *   benign: ["Your payout account is unchanged."],
 * };
 * scanText(mail, { rules: [rule] });
 */
export type CustomRule = z.infer<typeof customRuleSchema>;

/** Checks each phrase, then runs each example through the real scanner. */
export const customRulesSchema = z
  .array(customRuleSchema)
  .max(MAX_RULES)
  .superRefine(
    (rules, context) => {
      const ids = rules.map(({ id }) => fullIdOf(id));
      const repeated = ids.findIndex((id, index) => ids.indexOf(id) < index);
      const faults =
        repeated < 0
          ? wrongExamples(compileRules(rules))
          : [{ path: [repeated, "id"], message: "An earlier rule has this id." }];
      for (const fault of faults) context.addIssue({ code: "custom", ...fault });
    },
    // A phrase that was refused must never run.
    { when: ({ issues }) => issues.length === 0 },
  );
