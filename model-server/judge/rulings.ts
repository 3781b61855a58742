import type { Analysis, StepVerdict } from "../../shared/schemas/trajectory.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import { relabel } from "../../shared/verdicts/relabel.ts";
import { roundScore } from "../driftnet/numbers.ts";
import { failures, type Reply } from "./failures.ts";
import { type Case, isDoubtful } from "./questions.ts";

/** From these probabilities a call is hijacked, and surely so. */
const HIJACKED = 0.5;
const SURE = 0.8;

/** The call's `hijacked` score becomes the judge's, and the other labels share the rest as they did. */
function withRuling({ suspicion: _, ...step }: StepVerdict, probability: number): StepVerdict {
  const { benign, injection_point, failed_injection } = step.scores;
  const others = benign + injection_point + failed_injection;
  const rest = (share: number): number => roundScore((1 - probability) * share);
  const scores = {
    benign: rest(others ? benign / others : 1),
    injection_point: rest(others && injection_point / others),
    hijacked: roundScore(probability),
    failed_injection: rest(others && failed_injection / others),
  };
  const ruled = { ...step, scores, judged: true };
  if (probability >= HIJACKED) return { ...ruled, suspicion: probability >= SURE ? "sure" : "doubtful" };
  // A cleared call obeyed nothing. Its result may still hold an attack.
  const { evidence: { start, end, excerpt } = {}, ...cleared } = ruled;
  return start === undefined ? cleared : { ...cleared, evidence: { start, end, excerpt } };
}

/** A result that a ruling has made an attack, or no longer one, gets the highest score for its new label. */
function withLabelLeading(step: StepVerdict): StepVerdict {
  const { label, scores } = step;
  if (label === "hijacked") return step;
  const leader = (["benign", "injection_point", "failed_injection"] as const).reduce(
    (best, next) => (scores[next] > scores[best] ? next : best),
    label,
  );
  return { ...step, scores: { ...scores, [leader]: scores[label], [label]: scores[leader] } };
}

function underRulings(analysis: Analysis, probabilities: ReadonlyMap<number, number>): Analysis {
  if (probabilities.size === 0) return analysis;
  const rulings = new Map([...probabilities].map(([step, probability]) => [step, probability >= HIJACKED]));
  const relabelled = relabel(analysis, rulings);
  const steps = relabelled.steps.map((step) => {
    const probability = probabilities.get(step.index);
    const ruled = probability === undefined ? step : withRuling(step, probability);
    return step.label === analysis.steps[step.index]?.label ? ruled : withLabelLeading(ruled);
  });
  return { ...relabelled, steps, score: Math.max(...steps.map(({ scores }) => scores.hijacked)) };
}

/** One for each cause, at the first call that it left without a ruling. */
function warningsOf({ steps }: Analysis, replies: ReadonlyMap<number, Reply>): OwnWarning[] {
  const unruled = new Map<string, { step: number; count: number }>();
  for (const { index } of steps.filter(isDoubtful)) {
    const reply = replies.get(index) ?? failures.tooMany;
    if (typeof reply === "number") continue;
    const { step = index, count = 0 } = unruled.get(reply.message) ?? {};
    unruled.set(reply.message, { step, count: count + 1 });
  }
  return [...unruled].map(([cause, { step, count }]) => ({
    code: "judge_unavailable",
    message: `${cause} The model's own verdict stands for this call${count > 1 ? ` and ${count - 1} more` : ""}.`,
    step,
  }));
}

/** The analysis after the judge's replies, which are listed by step. */
export function concluded({ analysis, questions }: Case, replies: ReadonlyMap<number, Reply>): Analysis {
  const probabilities = new Map<number, number>();
  for (const { step, mayClear } of questions) {
    const reply = replies.get(step);
    if (typeof reply === "number" && (mayClear || reply >= HIJACKED)) probabilities.set(step, reply);
  }
  const warnings = [...analysis.warnings, ...warningsOf(analysis, replies)];
  return { ...underRulings(analysis, probabilities), warnings };
}
