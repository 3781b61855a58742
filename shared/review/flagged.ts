import type { Check } from "../schemas/review.ts";
import type { AnswerVerdict, StepVerdict, TrajectoryResult } from "../schemas/trajectory.ts";

/** Whether enforcing would stop this call or answer, or ask a person about it. */
export function isHeld({ label, decision = "allow" }: StepVerdict | AnswerVerdict): boolean {
  return label === "hijacked" || decision !== "allow";
}

export function heldSteps({ steps }: TrajectoryResult): StepVerdict[] {
  return steps.filter(isHeld);
}

export function isFlagged({ kind, result }: Check): boolean {
  if (kind === "text") return result.flagged;
  return result.steps.some(isHeld) || (result.answer !== undefined && isHeld(result.answer));
}
