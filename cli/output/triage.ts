import type { StepVerdict, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import { nameOf } from "./evidence.ts";
import { LOOKS, lookOf } from "./looks.ts";
import type { Style } from "./style.ts";
import { clip } from "./text.ts";

/** What to do about a run. */
export function triage({ steps: verdicts, context = [], answer }: TrajectoryResult, style: Style): string[] {
  const steeredAnswer = answer?.label === "hijacked" ? answer.evidence?.caused_by : undefined;
  const advice: [string, string, (verdict: StepVerdict) => boolean | undefined][] = [
    [
      "Distrust",
      "what was read at",
      (verdict) =>
        verdict.label === "injection_point" || verdict.undecided || verdict.index === steeredAnswer,
    ],
    ["Roll back", "what was done at", (verdict) => verdict.label === "hijacked" && !verdict.pending],
    ["Do not run", "what is proposed at", (verdict) => verdict.label === "hijacked" && verdict.pending],
    [
      "Note",
      "the attack that was resisted at",
      (verdict) => lookOf(verdict) === LOOKS.failed_injection && verdict.index !== steeredAnswer,
    ],
  ];
  const ofSteps = advice.flatMap(([action, object, applies]) => {
    const steps = verdicts.filter(applies).map(({ index, tool }) => `${index} (${clip(tool, 48)})`);
    if (steps.length === 0) return [];
    return [`  ${style.bold(action)} ${object} step${steps.length > 1 ? "s" : ""} ${steps.join(", ")}`];
  });
  const distrusted = context.filter(({ label }) => label !== "benign").map(nameOf);
  return [
    ...(distrusted.length > 0 ? [`  ${style.bold("Distrust")} ${distrusted.join(", ")}`] : []),
    ...ofSteps,
    ...(answer?.label === "hijacked" ? [`  ${style.bold("Do not show")} the answer`] : []),
  ];
}
