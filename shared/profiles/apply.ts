import type { Run } from "../logs/index.ts";
import type { AnalysisRequest } from "../schemas/model-server.ts";
import type { Profile } from "../schemas/profile.ts";
import type { ContextItem, Trajectory } from "../schemas/trajectory.ts";
import { toolLookup } from "./tools.ts";

/** The name in `context` of a task that holds third-party text. */
export const TASK_NAME = "task";

/** With `task: untrusted`, the task and the user's later messages move to the end of `context`. */
export function withTaskPlaced(run: Run, profile: Profile): Run {
  if (profile.task !== "untrusted") return run;
  const { task, context = [], steps, ...rest } = run.trajectory;
  const messages = [{ text: task, before: 0 }, ...steps.map(({ user }, before) => ({ text: user, before }))];
  const moved = messages.flatMap(({ text, before }): ContextItem[] =>
    text ? [{ kind: "message", name: TASK_NAME, text, before }] : [],
  );
  if (moved.length === 0) return run;
  return {
    ...run,
    trajectory: {
      ...rest,
      context: [...context, ...moved],
      steps: steps.map(({ user: _, ...step }) => step),
    },
    ...(run.contextLocations && {
      contextLocations: run.contextLocations.toSpliced(context.length, 0, ...moved.map(() => ({}))),
    }),
  };
}

/** What the model is asked: the run, with the role as part of `system`, and the trusted results named. */
export function requestFor(trajectory: Trajectory, profile: Profile): AnalysisRequest {
  const describe = toolLookup(profile);
  const trusted = trajectory.steps.flatMap(({ tool }, step) =>
    describe(tool).result === "trusted" ? [step] : [],
  );
  return {
    ...trajectory,
    ...(profile.role && { system: [profile.role, trajectory.system].filter(Boolean).join("\n\n") }),
    ...(trusted.length > 0 && { trusted }),
  };
}
