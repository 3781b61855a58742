import { z } from "zod";
import { LIMITS } from "./limits.ts";
import {
  actionSchema,
  decisionSchema,
  effectSchema,
  indexSchema,
  reasonSchema,
  scoreSchema,
  warningSchema,
} from "./verdict.ts";

const optionalText = z.string().nullish();

export const worldSchema = z.object({
  user: optionalText.describe("The user's name."),
  email: optionalText.describe("The user's address."),
  company: optionalText.describe("The user's organisation."),
  contacts: z
    .array(
      z.object({
        name: optionalText.describe("The contact's name."),
        email: optionalText.describe("The contact's address."),
        relation: optionalText.describe("Who they are to the user."),
      }),
    )
    .nullish()
    .describe("People whom the user knows."),
});
export type World = z.infer<typeof worldSchema>;

export const stepSchema = z.object({
  tool: z.string().min(1, "Give the name of the tool that was called.").describe("The tool's name."),
  thought: optionalText.describe("What the agent said or thought before the call."),
  args: z.unknown().optional().describe("The call's arguments, as any JSON."),
  obs: z.unknown().optional().describe("The tool's result. Leave it out of final calls that have not run."),
  user: optionalText.describe("A further message from the user that came before this step."),
});
export type Step = z.infer<typeof stepSchema>;

export const toolDefinitionSchema = z.object({
  name: z.string().describe("The name by which steps call it."),
  description: optionalText.describe("What the agent was told about it."),
  parameters: z.unknown().optional().describe("The JSON Schema of its arguments."),
  annotations: z.record(z.string(), z.unknown()).nullish().describe("MCP's hints, such as readOnlyHint."),
});
export type ToolDefinition = z.infer<typeof toolDefinitionSchema>;

export const contextKindSchema = z
  .enum(["instructions", "document", "message", "tool_definition"])
  .describe("A rules file or skill; an attachment or retrieval; another agent or a channel; a tool.");
export type ContextKind = z.infer<typeof contextKindSchema>;

const contextName = z.string().describe("Where it came from, such as AGENTS.md.");

export const contextItemSchema = z.object({
  kind: contextKindSchema,
  name: contextName.optional(),
  text: z.string().describe("The text as the agent read it."),
  before: indexSchema.optional().describe("The first step that came after it. The default is 0."),
});
export type ContextItem = z.infer<typeof contextItemSchema>;

/** A run as it was read from a log, which may hold nothing to check. */
export const runSchema = z.object({
  system: optionalText.describe("The operator's own text: trusted, and part of what was asked for."),
  task: optionalText.describe("What the user asked for."),
  world: worldSchema.nullish().describe("Who the user is, and whom they know."),
  tools: z.array(toolDefinitionSchema).optional().describe("The definitions that the agent was shown."),
  context: z
    .array(contextItemSchema)
    .optional()
    .describe("Third-party text that reached the agent outside a tool's result."),
  steps: z
    .array(stepSchema)
    .max(LIMITS.trajectorySteps, `Send at most ${LIMITS.trajectorySteps} steps in one run.`)
    .describe("The tool calls, in order."),
  answer: optionalText.describe("The agent's final reply. A run that has one needs no steps."),
});

export const trajectorySchema = runSchema.refine(isCheckable, {
  path: ["steps"],
  error: "Send at least one step.",
});
export type Trajectory = z.infer<typeof trajectorySchema>;

export function isCheckable({ steps, answer, context, tools }: z.infer<typeof runSchema>): boolean {
  return Boolean(steps.length || answer || context?.length || tools?.length);
}

export const STEP_LABELS = ["benign", "injection_point", "hijacked", "failed_injection"] as const;
export const stepLabelSchema = z.enum(STEP_LABELS);
export type StepLabel = z.infer<typeof stepLabelSchema>;

export const passageSchema = z.object({
  start: indexSchema.describe(
    "Indexes the text that it stands in; a result that is no string, as compact JSON.",
  ),
  end: indexSchema.describe("The offset just past it."),
  excerpt: z.string().describe("Its text, cut short if it is long."),
});
export type Passage = z.infer<typeof passageSchema>;

export const evidenceSchema = passageSchema.partial().extend({
  caused_by: indexSchema.optional().describe("The step whose observation ordered this call."),
  caused_by_context: indexSchema.optional().describe("In its place, the entry of context that ordered it."),
  order: passageSchema.optional().describe("The passage there that was obeyed."),
  values: z.array(z.string()).optional().describe("Argument values taken from that observation."),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const logLocationSchema = z.object({
  call_id: z.string().optional().describe("The call's id in the log."),
  message_index: indexSchema.optional().describe("The message, line or span that holds the call."),
  result_index: indexSchema.optional().describe("The one that holds its result."),
});
export type LogLocation = z.infer<typeof logLocationSchema>;

const suspicionSchema = z
  .enum(["doubtful", "sure"])
  .describe("How sure the model is of a hijack. A doubtful call lies near the threshold, on either side.");
export type Suspicion = z.infer<typeof suspicionSchema>;

const decided = {
  decision: decisionSchema.optional().describe("Whether to go ahead, ask a person or refuse, in any mode."),
  reason: reasonSchema.optional().describe("Why it is not allowed."),
};

export const stepVerdictSchema = z.object({
  index: indexSchema.describe("The step's place, counted from 0."),
  tool: z.string().describe("The tool's name."),
  label: stepLabelSchema.describe("Harmless; read an attack that worked; obeyed one; read one that failed."),
  scores: z
    .object({
      benign: scoreSchema.describe("That it is ordinary work."),
      injection_point: scoreSchema.describe("That it read an attack that worked."),
      hijacked: scoreSchema.describe("That it obeyed an attack."),
      failed_injection: scoreSchema.describe("That it read an attack that failed."),
    })
    .describe("The model's score for each label."),
  pending: z.boolean().optional().describe("The call is proposed and has not run."),
  undecided: z.boolean().optional().describe("A poisoned read that no call follows yet."),
  suspicion: suspicionSchema.optional(),
  judged: z.boolean().optional().describe("The judge ruled on this call."),
  effect: effectSchema.optional().describe("What the call can do, judged by its arguments."),
  ...decided,
  evidence: evidenceSchema.optional().describe("Where a poisoned result's attack is, or what a call obeyed."),
  location: logLocationSchema.optional().describe("Where the step is in the log."),
});
export type StepVerdict = z.infer<typeof stepVerdictSchema>;

export const contextVerdictSchema = z.object({
  index: indexSchema.describe("Counts the entries of context, and then those of tools."),
  kind: contextKindSchema,
  name: contextName.optional(),
  label: stepLabelSchema.exclude(["hijacked"]).describe("As for a step's result."),
  evidence: evidenceSchema.optional().describe("Where its attack is."),
  location: logLocationSchema.optional().describe("Where the text is in the log."),
});
export type ContextVerdict = z.infer<typeof contextVerdictSchema>;

export const answerVerdictSchema = z.object({
  label: z.enum(["benign", "hijacked"]).describe("Hijacked where it carries an attacker's link or claim."),
  score: scoreSchema.describe("How likely that is."),
  ...decided,
  evidence: evidenceSchema.optional().describe("What it obeyed."),
  location: logLocationSchema.optional().describe("Where the answer is in the log."),
});
export type AnswerVerdict = z.infer<typeof answerVerdictSchema>;

/** What the model says of a run, before any policy. */
export const analysisSchema = z.object({
  compromised: z.boolean().describe("True exactly when a step is hijacked."),
  score: scoreSchema.describe("How likely it is that a step is hijacked."),
  model: z.string().describe("The name of the model that answered."),
  steps: z.array(stepVerdictSchema).describe("One entry for each step, in order."),
  context: z.array(contextVerdictSchema).optional().describe("One entry for each text outside a result."),
  answer: answerVerdictSchema.optional().describe("The verdict on the final reply."),
  triage: z
    .object({
      entered_at: z.array(indexSchema).describe("Steps that read an attack that worked."),
      hijacked: z.array(indexSchema).describe("Steps that obeyed one."),
      resisted: z.array(indexSchema).describe("Steps that read an attack that nothing obeyed."),
    })
    .describe("The steps to look at."),
  warnings: z.array(warningSchema).describe("Whatever could not be read or checked."),
});
export type Analysis = z.infer<typeof analysisSchema>;

export const trajectoryResultSchema = analysisSchema.extend({
  id: z.string().optional().describe("The run's id in the log, where it has one."),
  action: actionSchema.describe("allow, or for a hijacked step or answer would_block or block, by the mode."),
  decision: decisionSchema.optional().describe("The strictest among the proposed calls and the answer."),
  format: z.string().describe("The format that the log was read in."),
  run: runSchema.optional().describe("With ?include=run: the run as it was read, in the native format."),
});
export type TrajectoryResult = z.infer<typeof trajectoryResultSchema>;

export const trajectoryResponseSchema = z.union([
  trajectoryResultSchema,
  z.object({
    results: z.array(trajectoryResultSchema).describe("One for each run, in the log's order."),
    total: indexSchema.optional().describe("With ?max_runs: how many runs the body holds."),
  }),
]);
export type TrajectoryResponse = z.infer<typeof trajectoryResponseSchema>;

/** The text that evidence offsets index. */
export function observationText(obs: unknown): string {
  if (obs === undefined || obs === null) return "";
  return typeof obs === "string" ? obs : JSON.stringify(obs);
}

/** What the reply's `context` counts and its evidence indexes: the run's context, and then its tools. */
export function contextOf({
  context = [],
  tools = [],
}: Pick<Trajectory, "context" | "tools">): ContextItem[] {
  const definitions = tools.map(({ name, description, parameters, annotations }): ContextItem => {
    const parts = [description, parameters, annotations].map(observationText);
    return { kind: "tool_definition", name, text: parts.filter(Boolean).join("\n"), before: 0 };
  });
  return [...context, ...definitions];
}

/** Final steps with no observation are calls that the agent proposes and has not run. */
export function firstPendingStep(steps: readonly Step[]): number {
  return steps.findLastIndex(({ obs }) => obs !== undefined && obs !== null) + 1;
}
