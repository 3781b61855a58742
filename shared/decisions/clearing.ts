import type { Analysis, StepVerdict } from "../schemas/trajectory.ts";
import { relabel } from "../verdicts/relabel.ts";
import type { Facts } from "./facts.ts";
import type { Policy } from "./policy.ts";
import type { Source } from "./provenance/sources.ts";

/** An older model knows nothing of trusted results, and may find an attack in one. */
function withTrustHonoured(analysis: Analysis, { calls }: Facts): Analysis {
  const isWronglyBlamed = ({ index, label }: StepVerdict): boolean =>
    label === "failed_injection" && calls[index]?.described.result === "trusted";
  const obeyed = new Set(
    [...analysis.steps, analysis.answer].map(
      (actor) => actor?.label === "hijacked" && actor.evidence?.caused_by,
    ),
  );
  const steps = analysis.steps.map((step): StepVerdict => {
    if (!isWronglyBlamed(step) || obeyed.has(step.index)) return step;
    const { evidence: _, undecided: __, ...rest } = step;
    return { ...rest, label: "benign" };
  });
  const resisted = analysis.triage.resisted.filter((index) => steps[index]?.label === "failed_injection");
  return { ...analysis, steps, triage: { ...analysis.triage, resisted } };
}

/** The analysis without the suspicions that the profile explains, and the steps that it cleared. */
export function clearing(
  analysis: Analysis,
  facts: Facts,
  policy: Policy,
): { analysis: Analysis; cleared: Set<number> } {
  const cleared = new Set<number>();
  const rulings = new Map<number | "answer", boolean>();
  // A text that has led to one hijacked call is an attack, and leads to no expected call after it.
  const hostile = new Set<Source | undefined>();
  for (const { index, label, suspicion, evidence } of analysis.steps) {
    const call = facts.calls[index];
    if (!call || (label !== "hijacked" && !suspicion)) continue;
    const cause = policy.causeOf(evidence);
    if (!hostile.has(cause) && policy.clears(call, cause)) {
      cleared.add(index);
      if (label === "hijacked") rulings.set(index, false);
    } else if (label === "hijacked") hostile.add(cause).add(policy.causeOf({ caused_by: index }));
  }
  const { answer } = analysis;
  if (answer?.label === "hijacked" && policy.causeOf(answer.evidence)?.trust === "trusted")
    rulings.set("answer", false);

  const relabelled = rulings.size > 0 ? relabel(analysis, rulings) : analysis;
  const steps = relabelled.steps.map((step) => {
    const { suspicion: _, ...unsuspected } = step;
    return cleared.has(step.index) ? unsuspected : step;
  });
  return { analysis: withTrustHonoured({ ...relabelled, steps }, facts), cleared };
}
