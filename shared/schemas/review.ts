import { z } from "zod";
import { sourceSchema } from "./finding.ts";
import { profileSchema } from "./profile.ts";
import { scanRequestSchema, scanResultSchema } from "./scan.ts";
import { runSchema, trajectoryResultSchema } from "./trajectory.ts";
import { indexSchema, scoreSchema } from "./verdict.ts";

export const tagsSchema = z.object({
  agent: z.string().optional().describe("Names the caller's agent. The header x-driftgate-agent works too."),
  session: z.string().optional().describe("Names its session. The header x-driftgate-session works too."),
});
export type Tags = z.infer<typeof tagsSchema>;

const textCheckSchema = z.object({
  kind: z.literal("text").describe("A text that was scanned."),
  text: scanRequestSchema.shape.text,
  source: sourceSchema.describe("Where the text came from."),
  result: scanResultSchema.describe("Its verdict, with offsets in UTF-16 units."),
});
export type TextCheck = z.infer<typeof textCheckSchema>;

const runCheckSchema = z.object({
  kind: z.literal("run").describe("An agent's run."),
  run: runSchema.describe("The run as it was read, in the native format."),
  result: trajectoryResultSchema.describe("Its verdict."),
  profile: profileSchema.optional().describe("The profile that it was checked under."),
});
export type RunCheck = z.infer<typeof runCheckSchema>;

export const checkSchema = z.union([runCheckSchema, textCheckSchema]);
export type Check = z.infer<typeof checkSchema>;

const MARKS = ["attack", "false_alarm"] as const;
const markSchema = z.enum(MARKS).nullable().describe("What a person found it to be. Null until then.");
export type Mark = (typeof MARKS)[number];

export const markRequestSchema = z.object({ mark: markSchema });

const kindSchema = z.enum(["run", "text"]).describe("A run from /trajectory, or a text from /scan.");
const daySchema = z.iso.date({ error: "Use a date, such as 2026-03-14." });
const filterText = z.string().min(1, "Give a value, or leave this filter out.").optional();

// Strict, since a misspelt filter would widen a deletion.
export const reviewFilterSchema = z.strictObject({
  kind: kindSchema.optional(),
  agent: filterText.describe("Only this agent's."),
  session: filterText.describe("Only this session's."),
  group: filterText.describe("Only those of this group."),
  mark: z
    .enum([...MARKS, "none"])
    .optional()
    .describe("Only those with this mark, or with none."),
  day: daySchema.optional().describe("Only those that were seen from, until or across this day, in UTC."),
  search: filterText.describe("Only those with this text in their title, excerpt, tags or request id."),
});
export type ReviewFilter = z.infer<typeof reviewFilterSchema>;

export const reviewPageSchema = reviewFilterSchema.extend({
  limit: z.coerce.number().int().min(1).max(200).default(50).describe("How many to list."),
  offset: z.coerce.number().int().min(0).default(0).describe("How many to skip."),
});
export type ReviewPage = z.infer<typeof reviewPageSchema>;

export const reviewSummarySchema = z.object({
  id: z.string().describe("Names it in the queue."),
  group: z.string().describe("Shared by repeats: one agent, and the same tools or the same wording."),
  kind: kindSchema,
  agent: z.string().describe("The caller's agent tag. Empty without one."),
  session: z.string().describe("The caller's session tag. Empty without one."),
  request_id: z.string().describe("The last request that held it, as in the request log."),
  title: z.string().describe("The tools that were involved, or the rules that fired."),
  excerpt: z.string().describe("The start of the evidence."),
  score: scoreSchema.describe("The verdict's score."),
  seen: indexSchema.describe("How often exactly this was checked."),
  first_seen: z.string().describe("When it was first checked, in ISO 8601."),
  last_seen: z.string().describe("When it was last checked. Retention counts from then."),
  mark: markSchema,
});
export type ReviewSummary = z.infer<typeof reviewSummarySchema>;

export const proposalSchema = z.object({
  message: z.string().describe("What the change lets through, or why there is none."),
  profile: profileSchema.optional().describe("For a run: what to add to the agent's profile."),
  yaml: z.string().optional().describe("The same, as YAML."),
  allowed_phrases: z.array(z.string()).optional().describe("For a text: what to add to ALLOWED_PHRASES."),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const reviewItemSchema = reviewSummarySchema.extend({
  check: checkSchema.describe("What was checked, and its verdict. Obvious secrets are masked."),
  proposal: proposalSchema.optional().describe("For a false alarm: the narrowest change that lets it pass."),
});
export type ReviewItem = z.infer<typeof reviewItemSchema>;

const moreSchema = z.boolean().describe("True if a higher offset gives more.");

export const reviewItemsSchema = z.object({
  items: z.array(reviewSummarySchema).describe("The latest first."),
  more: moreSchema,
});
export type ReviewItems = z.infer<typeof reviewItemsSchema>;

const groupSchema = z.object({
  items: indexSchema.describe("How many of its items pass the filter."),
  unmarked: indexSchema.describe("How many of those have no mark."),
  seen: indexSchema.describe("How often those were checked."),
  latest: reviewSummarySchema.describe("The one that was seen last."),
});
export type ReviewGroup = z.infer<typeof groupSchema>;

export const reviewGroupsSchema = z.object({
  groups: z.array(groupSchema).describe("The latest first."),
  more: moreSchema,
});
export type ReviewGroups = z.infer<typeof reviewGroupsSchema>;

export const reviewCountsSchema = z.object({
  days: z
    .array(
      z.object({
        day: daySchema.describe("The date, in UTC."),
        checks: indexSchema.describe("Texts and runs that were checked."),
        flagged: indexSchema.describe("Those among them that were flagged."),
      }),
    )
    .describe("Each day that had a check, the oldest first."),
  agents: z.array(z.string()).describe("Every agent tag in the counts."),
  bytes: indexSchema.describe("What the stored checks take up."),
  max_bytes: indexSchema.describe("The size limit."),
  retention_days: indexSchema.describe("How long a check is kept."),
});
export type ReviewCounts = z.infer<typeof reviewCountsSchema>;
