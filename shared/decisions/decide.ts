import type { Profile } from "../schemas/profile.ts";
import {
  type Analysis,
  type AnswerVerdict,
  firstPendingStep,
  type StepVerdict,
  type Suspicion,
  type Trajectory,
} from "../schemas/trajectory.ts";
import { DECISIONS, type Decision, type Warning } from "../schemas/verdict.ts";
import { clearing } from "./clearing.ts";
import { Facts, type StepCall } from "./facts.ts";
import { Policy, type Ruling } from "./policy.ts";
import { reasons } from "./reasons.ts";

export interface Decided extends Analysis {
  /** The strictest among the proposed calls and the answer. */
  decision: Decision;
}

/** From this score a verdict is sure, where the model does not say. */
const SURE_SCORE = 0.9;
const ALLOWED: Ruling = { decision: "allow" };
const UNKNOWN_PLACE = "text that the agent read";

/** The first of the strictest. */
export function strictest<Ruled extends { decision?: Decision | undefined }>(
  rulings: readonly (Ruled | undefined)[],
): Ruled | undefined {
  const worst = DECISIONS.findLast((decision) => rulings.some((ruling) => ruling?.decision === decision));
  return worst && rulings.find((ruling) => ruling?.decision === worst);
}

function suspicionOf({ suspicion, label, scores }: StepVerdict): Suspicion | undefined {
  if (label !== "hijacked") return suspicion && "doubtful";
  return suspicion ?? (scores.hijacked >= SURE_SCORE ? "sure" : "doubtful");
}

function byModel(
  verdict: StepVerdict,
  call: StepCall,
  policy: Policy,
  isStrict: boolean,
): Ruling | undefined {
  const suspicion = suspicionOf(verdict);
  const place = policy.causeOf(verdict.evidence)?.place ?? UNKNOWN_PLACE;
  if (suspicion === "sure") return { decision: "block", reason: reasons.hijacked(place) };
  const isMereRead = call.effect === "read" && !call.described.private && call.secrets.length === 0;
  // The judge's word stands where it has cleared a call.
  const matters = verdict.label === "hijacked" || (isStrict && !verdict.judged);
  if (!suspicion || !matters || isMereRead) return undefined;
  return { decision: "ask", reason: reasons.possiblyHijacked(place, call.effect) };
}

/** The first step whose check may have missed something: one that was cut short, or that came after text that was. */
function firstUnchecked(warnings: readonly Warning[], { calls }: Facts): number {
  return warnings.reduce(
    (first, { code, step = 0 }) => (code === "truncated" ? Math.min(first, step) : first),
    calls.length,
  );
}

function decideAnswer({ decision: _, reason: __, ...answer }: AnswerVerdict, policy: Policy): AnswerVerdict {
  if (answer.label !== "hijacked") return { ...answer, ...ALLOWED };
  const isSure = answer.score >= SURE_SCORE;
  const reason = reasons.hijackedAnswer(policy.causeOf(answer.evidence)?.place ?? UNKNOWN_PLACE, isSure);
  return { ...answer, decision: isSure ? "block" : "ask", reason };
}

/**
 * Gives each call of a run its effect and a decision, from the model's analysis and the profile. A call that has
 * run gets the decision that it would have had.
 */
export function decide(run: Trajectory, analysis: Analysis, profile: Profile = {}): Decided {
  const facts = new Facts(run, profile, analysis.steps);
  const policy = new Policy(facts);
  const { analysis: settled, cleared } = clearing(analysis, facts, policy);
  const uncheckedFrom = firstUnchecked(analysis.warnings, facts);

  const steps = settled.steps.map(({ decision: _, reason: __, ...verdict }): StepVerdict => {
    const call = facts.calls[verdict.index];
    if (!call) return verdict;
    const isUnchecked = call.step >= uncheckedFrom && call.effect !== "read";
    const ruling = strictest<Ruling>([
      cleared.has(call.step) ? undefined : byModel(verdict, call, policy, profile.strictness === "strict"),
      policy.floor(call),
      isUnchecked ? { decision: "ask", reason: reasons.unchecked(call.effect) } : undefined,
    ]);
    return { ...verdict, effect: call.effect, ...(ruling ?? ALLOWED) };
  });
  const answer = settled.answer && decideAnswer(settled.answer, policy);
  const proposed = [...steps.slice(firstPendingStep(run.steps)), answer];
  return { ...settled, steps, ...(answer && { answer }), decision: strictest(proposed)?.decision ?? "allow" };
}
