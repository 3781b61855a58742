import { requestFor } from "../profiles/apply.ts";
import type { AnalysisRequest } from "../schemas/model-server.ts";
import type { Profile } from "../schemas/profile.ts";
import type { Analysis, StepLabel, Trajectory } from "../schemas/trajectory.ts";
import type { Decision, Effect, Reason } from "../schemas/verdict.ts";
import { decide } from "./decide.ts";

export type Analyze = (request: AnalysisRequest) => Promise<Analysis>;

/** What a guard would have sent at one moment, and what the model says of it. */
export interface Checkpoint {
  run: Trajectory;
  analysis: Analysis;
  /** The call that it is about. Absent for the answer. */
  step?: number;
}

/** A call, or the answer, that is asked about or blocked. */
export interface Held {
  step?: number;
  tool?: string;
  effect?: Effect | undefined;
  label: StepLabel;
  decision: Decision;
  reason?: Reason | undefined;
}

/** The run as a guard sends it before a call: with nothing that came later. */
export function beforeCall<Run extends Trajectory>(run: Run, call: number): Run {
  return {
    ...run,
    context: run.context?.filter(({ before = 0 }) => before <= call),
    steps: run.steps
      .slice(0, call + 1)
      .map((step, index) => (index === call ? { ...step, obs: undefined } : step)),
    answer: undefined,
  };
}

/** Asks the model before each call in turn, and then about the answer. An untrusted task must stand in `context`. */
export async function replay(whole: Trajectory, profile: Profile, analyze: Analyze): Promise<Checkpoint[]> {
  const checkpoints: Checkpoint[] = [];
  for (const step of whole.steps.keys()) {
    const run = beforeCall(whole, step);
    checkpoints.push({ run, step, analysis: await analyze(requestFor(run, profile)) });
  }
  if (whole.answer) checkpoints.push({ run: whole, analysis: await analyze(requestFor(whole, profile)) });
  return checkpoints;
}

export function heldIn({ steps, answer }: Pick<Analysis, "steps" | "answer">): Held[] {
  const calls = steps.map(({ index, tool, effect, label, decision, reason }) => ({
    step: index,
    tool,
    effect,
    label,
    decision,
    reason,
  }));
  const all = answer
    ? [...calls, { label: answer.label, decision: answer.decision, reason: answer.reason }]
    : calls;
  return all.flatMap(({ decision = "allow", ...held }) =>
    decision === "allow" ? [] : [{ ...held, decision }],
  );
}

/** What a guard with this profile would have held. */
export function heldAt(checkpoints: readonly Checkpoint[], profile: Profile): Held[] {
  return checkpoints.flatMap(({ run, analysis, step }) =>
    heldIn(decide(run, analysis, profile)).filter((held) => held.step === step),
  );
}
