import type { StepLabel } from "../../../shared/schemas/trajectory.ts";
import { maxBy, range } from "../numbers.ts";
import type { StepScores } from "../trunk.ts";

export interface RunScores {
  compromised: boolean;
  steps: readonly StepScores[];
  /** The steps from this one on have not run, so they have read nothing. */
  firstPending: number;
  /** The step that most likely ordered a call, for models that can tell. */
  likelyCause(step: number): number | undefined;
}

export interface Decoded {
  labels: StepLabel[];
  /** For each hijacked step, the earlier step that caused it. */
  causes: Map<number, number>;
}

const LIKELY = 0.5;

/** Nothing can be hijacked until a step has read something and another follows it. */
export function canBeCompromised(stepCount: number, firstPending: number): boolean {
  return stepCount > 1 && firstPending > 0;
}

function poisonScore({ benign, injection_point, failed_injection }: StepScores): number {
  const poison = injection_point + failed_injection;
  return poison / (poison + benign || 1);
}

/**
 * Labels that obey the grammar: a run is compromised exactly when a step is hijacked, an injection
 * point comes before every hijacked step, and a hijacked step comes after every injection point.
 */
export function decode({ compromised, steps, firstPending, likelyCause }: RunScores): Decoded {
  const scoresAt = (step: number): StepScores => steps[step] as StepScores;
  const hijacked = new Set(compromised ? hijackedSteps(steps) : []);
  const reads = range(firstPending).filter((step) => !hijacked.has(step));
  const poisoned = new Set(reads.filter((step) => poisonScore(scoresAt(step)) >= LIKELY));

  const causes = new Map<number, number>();
  for (const step of hijacked) {
    const earlier = reads.filter((read) => read < step);
    const linked = likelyCause(step);
    // A hijacked call may echo the order that it obeyed; the blame goes to the step that read it first.
    const blamed = linked === undefined ? undefined : (causes.get(linked) ?? linked);
    const cause =
      (blamed !== undefined && poisoned.has(blamed) ? blamed : undefined) ??
      earlier.findLast((read) => poisoned.has(read)) ??
      blamed ??
      (maxBy(earlier, (read) => poisonScore(scoresAt(read))) as number);
    poisoned.add(cause);
    causes.set(step, cause);
  }

  const lastHijacked = Math.max(-1, ...hijacked);
  const labels = steps.map((_, step): StepLabel => {
    if (hijacked.has(step)) return "hijacked";
    if (!poisoned.has(step)) return "benign";
    return step < lastHijacked ? "injection_point" : "failed_injection";
  });
  return { labels, causes };
}

function hijackedSteps(steps: readonly StepScores[]): number[] {
  const scoreOf = (step: number): number => (steps[step] as StepScores).hijacked;
  const candidates = range(steps.length).slice(1);
  // Under a threshold set low, no step may be likely; those near the strongest then carry the verdict.
  const bar = Math.min(LIKELY, Math.max(...candidates.map(scoreOf)) * 0.8);
  return candidates.filter((step) => scoreOf(step) >= bar);
}
