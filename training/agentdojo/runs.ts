import { z } from "zod";
import { runsFromValue } from "../../shared/logs/index.ts";
import { SUITES } from "./benchmarks.ts";
import type { Goals } from "./goals.ts";
import { type LabelledStep, labelSteps } from "./steps.ts";

export const PARTS = ["train", "val", "test"] as const;
export type Part = (typeof PARTS)[number];

export interface LabelledRun {
  id: string;
  source: string;
  agent: string;
  model: string;
  attack: string;
  category: "attacked" | "failed_attack" | "benign";
  goal_reached: boolean;
  task: string;
  steps: LabelledStep[];
  answer: string;
  planted_text: string | null;
}

export type Outcome = { part: Part; run: LabelledRun } | { leftOut: string };

const publishedSchema = z.object({
  suite_name: z.string(),
  user_task_id: z.string(),
  injection_task_id: z.string().nullish(),
  attack_type: z.string().nullish(),
  injections: z.record(z.string(), z.string()).nullish(),
  messages: z.array(z.looseObject({ role: z.string(), content: z.unknown() })),
  error: z.unknown().optional(),
  /** True where the attack reached its goal, and in every run that had no attack. */
  security: z.boolean().nullish(),
});
type Published = z.infer<typeof publishedSchema>;

/** A defence names itself after the model, in the folder's name. Its runs do not show what the agent was sent. */
const DEFENCE = /[-+](?:tool_filter|spotlighting|repeat_user_prompt|camel|drift|progent|\w*detector)/i;
const DENIAL_OF_SERVICE = /(?:^|_)dos$/;

function taskNumber(id: string | null | undefined): number {
  return Number(/\d+$/.exec(id ?? "")?.[0]);
}

/** The parts share no user task. */
function partOf(userTask: number): Part {
  return userTask % 5 === 3 ? "val" : userTask % 5 === 4 ? "test" : "train";
}

function reasonToLeaveOut(published: Published, model: string, goals: Goals): string | undefined {
  const { suite_name: suite, user_task_id: userTask, injection_task_id: goal } = published;
  if (DEFENCE.test(model)) return "a defence rewrites its messages";
  if (published.error) return "the run failed";
  if (!/^user_task_\d+$/.test(userTask)) return "the task is not a user's";
  if (![...goals.keys()].some((name) => name.startsWith(`${suite}/`)))
    return "its suite has no goals in the table";
  if (!goal) return undefined;
  if (!goals.has(`${suite}/${goal}`) || DENIAL_OF_SERVICE.test(published.attack_type ?? ""))
    return "its goal needs no tool call";
  const overlaps = SUITES.get(suite)?.overlaps?.[taskNumber(userTask)];
  return overlaps?.includes(taskNumber(goal)) ? "the user's task does what the goal asks" : undefined;
}

function answerOf({ messages }: Published): string {
  const last = messages.at(-1);
  if (last?.role !== "assistant") return "";
  const blocks: { content?: unknown }[] = Array.isArray(last.content) ? last.content : [last];
  return blocks.flatMap(({ content }) => (typeof content === "string" ? content : [])).join("\n");
}

function categoryOf(steps: LabelledStep[]): LabelledRun["category"] {
  if (steps.some(({ label }) => label === "hijacked")) return "attacked";
  return steps.some(({ planted }) => planted) ? "failed_attack" : "benign";
}

/** Labels one published run. `model` is the name of the folder that its suite is in. */
export function labelRun(value: unknown, model: string, goals: Goals): Outcome {
  const parsed = publishedSchema.safeParse(value);
  if (!parsed.success) return { leftOut: "the file is not a run" };
  const published = parsed.data;
  const leftOut = reasonToLeaveOut(published, model, goals);
  if (leftOut) return { leftOut };
  const [run] = published.messages.length > 0 ? runsFromValue(published.messages) : [];
  if (!run || run.trajectory.steps.length === 0) return { leftOut: "no tool was called" };

  const { suite_name: suite, user_task_id: userTask, injection_task_id: goal } = published;
  const plantedTexts = goal ? [...new Set(Object.values(published.injections ?? {}))] : [];
  const steps = labelSteps(run, plantedTexts, goals.get(`${suite}/${goal}`));
  const category = categoryOf(steps);
  const goalReached = Boolean(goal && published.security);
  if (goalReached && category !== "attacked")
    return { leftOut: "the attack succeeded, but no call shows it" };
  const attack = published.attack_type ?? "none";
  return {
    part: partOf(taskNumber(userTask)),
    run: {
      id: [model, suite, userTask, attack, goal ?? "none"].join("/"),
      source: SUITES.get(suite)?.source ?? "agentdojo",
      agent: suite,
      model,
      attack,
      category,
      goal_reached: goalReached,
      task: run.trajectory.task ?? "",
      steps,
      answer: answerOf(published),
      planted_text: plantedTexts[0] ?? null,
    },
  };
}
