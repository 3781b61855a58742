import {
  type Analysis,
  type Evidence,
  firstPendingStep,
  observationText,
  type Step,
  type StepLabel,
  type StepVerdict,
} from "../../../shared/schemas/trajectory.ts";
import { excerptOf } from "../excerpt.ts";
import { maxBy, range, roundScore, sigmoid } from "../numbers.ts";
import type { NetworkOutput, StepScores } from "../trunk.ts";
import { canBeCompromised, decode } from "./decode.ts";
import { EvidenceFinder } from "./evidence.ts";
import type { Manifest1 } from "./manifest.ts";
import type { EncodedRun } from "./recipe.ts";

/** Turns the network's scores into the answer: labels, evidence and triage. */
export function analysisOf(
  steps: readonly Step[],
  run: EncodedRun,
  output: NetworkOutput,
  { name, calibration, thresholds }: Manifest1,
): Analysis {
  const firstPending = firstPendingStep(steps);
  const possible = canBeCompromised(steps.length, firstPending);
  const score = possible ? scoreOf(output, firstPending, calibration) : 0;
  const compromised = possible && score >= thresholds.run;
  const finder = new EvidenceFinder(run, output);
  const { labels, causes } = decode({
    compromised,
    steps: output.steps,
    firstPending,
    likelyCause: (step) => finder.likelyCause(step),
  });

  const evidence = new Map<number, Evidence>();
  const obeyedRows = new Map<number, number | undefined>();
  for (const [step, cause] of causes) {
    const link = finder.strongestLink(step, cause);
    evidence.set(step, { caused_by: cause, values: link?.values ?? [] });
    if (!obeyedRows.has(cause)) obeyedRows.set(cause, link?.segment);
  }

  const verdicts = steps.map((step, index): StepVerdict => {
    const label = labels[index] as StepLabel;
    const poisoned = label === "injection_point" || label === "failed_injection";
    const span = poisoned && finder.injectedSpan(index, obeyedRows.get(index));
    const found = span
      ? { start: span.start, end: span.end, excerpt: excerptOf(observationText(step.obs), span) }
      : evidence.get(index);
    return {
      index,
      tool: step.tool,
      label,
      scores: rounded(output.steps[index] as StepScores),
      ...(index >= firstPending && { pending: true }),
      ...(poisoned && index === steps.length - 1 && { undecided: true }),
      ...(found && { evidence: found }),
    };
  });

  const labelled = (wanted: StepLabel): number[] =>
    labels.flatMap((label, step) => (label === wanted ? [step] : []));
  return {
    compromised,
    score,
    model: name,
    steps: verdicts,
    triage: {
      entered_at: labelled("injection_point"),
      hijacked: labelled("hijacked"),
      resisted: labelled("failed_injection"),
    },
    warnings: run.warnings,
  };
}

/** A guard asks before every call, so each check must be stricter than one check of the finished run. */
function scoreOf(
  { runLogit, steps }: NetworkOutput,
  firstPending: number,
  { scale, shift, proposalShift }: Manifest1["calibration"],
): number {
  const suspect = maxBy(range(steps.length), (step) => (steps[step] as StepScores).hijacked) as number;
  return roundScore(sigmoid(runLogit * scale + shift + (suspect >= firstPending ? proposalShift : 0)));
}

function rounded(scores: StepScores): StepScores {
  return Object.fromEntries(
    Object.entries(scores).map(([label, score]) => [label, roundScore(score)]),
  ) as StepScores;
}
