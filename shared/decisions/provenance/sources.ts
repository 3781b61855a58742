import { TASK_NAME } from "../../profiles/apply.ts";
import type { Profile, ToolProfile } from "../../schemas/profile.ts";
import { type ContextItem, contextOf, type Trajectory } from "../../schemas/trajectory.ts";

/** A text that the agent read. */
export interface Source {
  /** `asked`: the operator's or the user's own words. `trusted`: a result that the profile vouches for. */
  trust: "asked" | "trusted" | "untrusted";
  /** The first step that came after it. */
  before: number;
  value: unknown;
  /** What a flow's `from` may call it. The first is the most exact. */
  names: string[];
  /** Its place, for a person. */
  place: string;
  step?: number;
  context?: number;
}

function namesOf({ kind, name }: ContextItem, profile: Profile): string[] {
  if (profile.task === "untrusted" && kind === "message" && name === TASK_NAME) return [TASK_NAME];
  return [`context:${kind}`, ...(name ? [`context:${name}`] : [])];
}

/** All that a run's agent read, in order. */
export function sourcesOf(
  run: Trajectory,
  profile: Profile,
  describe: (tool: string) => ToolProfile,
): Source[] {
  const asked = (value: unknown, before: number): Source[] =>
    value ? [{ trust: "asked", before, value, names: [], place: "the request" }] : [];
  const context = contextOf(run).map((item, index): Source => {
    const names = namesOf(item, profile);
    const place = names[0] === TASK_NAME ? "the task" : `entry ${index} of the context`;
    return { trust: "untrusted", before: item.before ?? 0, value: item.text, names, place, context: index };
  });
  const steps = run.steps.flatMap(({ tool, obs, user }, step): Source[] => {
    const trust = describe(tool).result ?? "untrusted";
    const place = `the result of step ${step}`;
    const result = obs == null ? [] : [{ trust, before: step + 1, value: obs, names: [tool], place, step }];
    return [...asked(user, step), ...result];
  });
  const request = [profile.role, run.system, run.task, run.world].flatMap((text) => asked(text, 0));
  return [...request, ...context, ...steps].sort((a, b) => a.before - b.before);
}
