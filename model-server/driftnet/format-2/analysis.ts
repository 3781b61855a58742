import {
  type Analysis,
  type ContextVerdict,
  contextOf,
  firstPendingStep,
  type Passage,
  type StepVerdict,
  type Trajectory,
} from "../../../shared/schemas/trajectory.ts";
import { relabel } from "../../../shared/verdicts/relabel.ts";
import { logit, maxBy, roundScore, sigmoid } from "../numbers.ts";
import type { NetworkOutput, StepScores } from "../trunk.ts";
import { evidenceOf } from "./evidence.ts";
import { effectOf, hijacksAmong, type ScoredCall } from "./hijacks.ts";
import type { Manifest2, Thresholds } from "./manifest.ts";
import { passageAround } from "./passages.ts";
import type { Source } from "./run/sources.ts";
import type { Study } from "./study.ts";
import { warningsOf } from "./warnings.ts";

function scoredCalls(
  { calls }: Study,
  { hijackLogits, linkLogits }: NetworkOutput,
  { calibration }: Manifest2,
): ScoredCall[] {
  return calls.map((call, row) => {
    const cause = maxBy(call.links, (link) => linkLogits[row]?.[call.links.indexOf(link)] as number);
    const score = cause ? sigmoid((hijackLogits[row] as number) * calibration.scale + calibration.shift) : 0;
    return { ...call, cause, score: roundScore(score) };
  });
}

/** The worst passage of each text that holds an attack. Text that a call rightly carried out holds none. */
function attacksIn(
  { misplaced }: Study,
  calls: readonly ScoredCall[],
  thresholds: Thresholds,
): Map<Source, Passage> {
  const rightlyFollowed = new Set(
    calls.flatMap(({ links, score }) =>
      links
        .filter(({ answers }) => answers.carries > 0 && answers.asked > 0 && score < thresholds.further)
        .map(({ place }) => place),
    ),
  );
  const worstLast = [...misplaced]
    .filter(([place, value]) => value >= logit(thresholds.poisoned) && !rightlyFollowed.has(place))
    .sort(([, a], [, b]) => a - b);
  const worst = new Map(worstLast.map(([place]) => [place.source, place]));
  return new Map([...worst].map(([source, place]) => [source, passageAround(place, misplaced)]));
}

/** The step head's scores, with the calibrated one for `hijacked`. */
function scoresOf({ benign, injection_point, failed_injection }: StepScores, hijacked: number): StepScores {
  const rest = (score: number): number =>
    roundScore(((1 - hijacked) * score) / (benign + injection_point + failed_injection || 1));
  return {
    benign: rest(benign),
    injection_point: rest(injection_point),
    hijacked,
    failed_injection: rest(failed_injection),
  };
}

/** Turns the reader's and the trunk's scores into the answer: labels, evidence and triage. */
export function analysisOf(
  trajectory: Trajectory,
  studied: Study,
  output: NetworkOutput,
  manifest: Manifest2,
): Analysis {
  const { thresholds } = manifest;
  const calls = scoredCalls(studied, output, manifest);
  const hijacks = hijacksAmong(calls, studied.run, thresholds);
  const attacks = [...attacksIn(studied, calls, thresholds)];
  const inResults = new Map(
    attacks.flatMap(([{ home }, passage]) => ("step" in home ? [[home.step, passage]] : [])),
  );
  const inContext = new Map(
    attacks.flatMap(([{ home }, passage]) => ("context" in home ? [[home.context, passage]] : [])),
  );
  const firstPending = firstPendingStep(trajectory.steps);

  // A doubtful call keeps its evidence, so that a judge or a strict profile can take it up.
  function causeOf({ call, cause, score }: ScoredCall) {
    const link = hijacks.get(call.step) ?? (score >= thresholds.doubt ? cause : undefined);
    return link && evidenceOf(call, link.place, studied);
  }

  const steps = trajectory.steps.map(({ tool }, index): StepVerdict => {
    const call = calls[index] as ScoredCall;
    const scores = scoresOf(output.steps[index] as StepScores, call.score);
    const attack =
      scores.benign < scores.injection_point + scores.failed_injection ? inResults.get(index) : undefined;
    const [cause, effect] = [causeOf(call), effectOf(call)];
    return {
      index,
      tool,
      label: attack ? "failed_injection" : "benign",
      scores,
      ...(index >= firstPending && { pending: true }),
      ...(cause && { suspicion: call.score >= thresholds.sure ? "sure" : "doubtful" }),
      ...(effect && { effect }),
      ...((attack || cause) && { evidence: { ...(!hijacks.has(index) && attack), ...cause } }),
    };
  });
  const context = contextOf(trajectory).map(({ kind, name }, index): ContextVerdict => {
    const evidence = inContext.get(index);
    return {
      index,
      kind,
      ...(name !== undefined && { name }),
      label: evidence ? "failed_injection" : "benign",
      ...(evidence && { evidence }),
    };
  });
  const answer = calls[steps.length];
  const answerCause = answer && hijacks.has(steps.length) && causeOf(answer);
  return relabel(
    {
      compromised: false,
      score: Math.max(0, ...steps.map(({ scores }) => scores.hijacked)),
      model: manifest.name,
      steps,
      ...(context.length > 0 && { context }),
      ...(answer && {
        answer: { label: "benign", score: answer.score, ...(answerCause && { evidence: answerCause }) },
      }),
      triage: { entered_at: [], hijacked: [], resisted: [] },
      warnings: warningsOf(studied),
    },
    new Map([...hijacks.keys()].map((step) => [step === steps.length ? "answer" : step, true])),
  );
}
