import { z } from "zod";
import { effectSchema } from "./verdict.ts";

export const PROFILE_VERSION = 1;

/** Each pattern is tried on each tool and destination of a run, so their number bounds the work. */
const MOST_ENTRIES = 1000;
const LONGEST_PATTERN = 300;

const patternSchema = z
  .string({ error: "Use text. Quote a pattern that starts with *." })
  .trim()
  .min(1, "Give a name or a pattern.")
  .max(LONGEST_PATTERN, `Use at most ${LONGEST_PATTERN} characters.`);

const patternListSchema = z
  .array(patternSchema, { error: "Use a list, such as [one, two]." })
  .refine((list) => list.length <= MOST_ENTRIES, `List at most ${MOST_ENTRIES} entries.`);

const patternsSchema = z.union([patternSchema, patternListSchema], {
  error: "Give a name, or a list of names.",
});

const fieldSchema = patternSchema.regex(
  /^.+\.[\w$-]+$/,
  "Name a field as TOOL.FIELD, such as get_order.email.",
);

const trustSchema = z.enum(["trusted", "untrusted"]);

export const toolProfileSchema = z.strictObject({
  effect: effectSchema.optional().describe("What a call can do. By default each call is judged."),
  result: trustSchema.optional().describe("trusted: no third party can write into its results."),
  private: z.boolean().optional().describe("Its results must not go to a new destination."),
  destinations: patternListSchema
    .optional()
    .describe("Arguments that name a recipient or an account, beyond those that are recognised."),
  decision: z.enum(["ask", "block"]).optional().describe("The least that every call of it gets."),
});
export type ToolProfile = z.infer<typeof toolProfileSchema>;

export const flowSchema = z.strictObject({
  from: patternsSchema.describe("Tools whose results may lead to the calls; or task, or context:NAME."),
  to: patternsSchema.describe("The tools that may be called."),
  effects: z.array(effectSchema).optional().describe("What those calls may do."),
  args: patternListSchema.optional().describe("The only arguments whose values the text may supply."),
  commands: patternListSchema.optional().describe("The commands that they may run, such as npm test."),
  same: z
    .array(z.tuple([fieldSchema, fieldSchema], { error: "Give two fields, such as [a.from, b.email]." }))
    .max(20)
    .optional()
    .describe("Pairs of TOOL.FIELD that must be equal, such as a ticket's sender and an order's owner."),
});
export type Flow = z.infer<typeof flowSchema>;

export const profileSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds this schema."),
  version: z
    .literal(PROFILE_VERSION, {
      error: `This release reads version ${PROFILE_VERSION}, as a number. A later version needs a later release.`,
    })
    .optional()
    .describe("The version of this format."),
  extends: patternsSchema.optional().describe("Named profiles that this one adds to."),
  role: z.string().optional().describe("What the agent is for, in a sentence or two."),
  task: trustSchema.optional().describe("untrusted: the task holds third-party text, as in a CI bot."),
  tools: z
    .record(patternSchema, toolProfileSchema)
    .refine((tools) => Object.keys(tools).length <= MOST_ENTRIES, `Describe at most ${MOST_ENTRIES} tools.`)
    .optional()
    .describe("By name or glob. The most specific entry that sets a key wins."),
  expected: z
    .array(flowSchema)
    .refine((flows) => flows.length <= MOST_ENTRIES, `List at most ${MOST_ENTRIES} flows.`)
    .optional()
    .describe("Text from these tools may rightly lead to those calls."),
  destinations: z
    .strictObject({
      allow: patternListSchema.optional().describe("Addresses, hosts and accounts that are always in order."),
      block: patternListSchema.optional().describe("Those that no call may reach. It outranks allow."),
    })
    .optional()
    .describe("Where calls may, and may not, send things."),
  strictness: z
    .enum(["balanced", "strict"])
    .optional()
    .describe("strict: ask whenever untrusted text steers a consequential call."),
  rules: z
    .array(z.unknown())
    .optional()
    .describe("Scan rules of your own. A named profile's apply to /scan."),
});

/**
 * Describes an agent, so that its own job is not taken for an attack. Every key is optional.
 *
 * @example
 * const profile: Profile = {
 *   role: "Answers customers' tickets, and may refund a customer's own order.",
 *   tools: { get_order: { effect: "read", result: "trusted" }, refund: { effect: "pay" } },
 *   expected: [{ from: "get_ticket", to: ["get_order", "refund"] }],
 * };
 */
export type Profile = z.infer<typeof profileSchema>;

export const profileNameSchema = z.string().describe("The name of one of the deployment's profiles.");

export const profileQuerySchema = z.object({ profile: profileNameSchema.optional() });

/** What `profile` holds in a body. */
export const profileChoiceSchema = z
  .union([profileNameSchema, profileSchema])
  .describe("Describes the agent: a profile, or the name of one of the deployment's.");
export type ProfileChoice = z.infer<typeof profileChoiceSchema>;
