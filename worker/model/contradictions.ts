import type { DeepScanRequest, DeepScanResult } from "../../shared/schemas/model-server.ts";
import {
  type Analysis,
  contextOf,
  type StepLabel,
  type Trajectory,
} from "../../shared/schemas/trajectory.ts";

/** What is wrong with a well-formed analysis, if anything: it must be of this run, and agree with itself. */
export function faultInAnalysis(analysis: Analysis, run: Trajectory): string | undefined {
  return faultInSteps(analysis, run) ?? faultInContext(analysis, run);
}

/** An older model says nothing of the context. One that does must cover all of it, and blame only that. */
function faultInContext({ steps, context, answer }: Analysis, run: Trajectory): string | undefined {
  const sent = contextOf(run).length;
  if (context && context.length !== sent) return `it labels ${context.length} texts of the context's ${sent}`;
  if (context?.some((item, index) => item.index !== index)) return "its context is out of order";
  const blamesUnsent = [...steps, answer].some(
    (verdict) => (verdict?.evidence?.caused_by_context ?? -1) >= sent,
  );
  return blamesUnsent ? "it blames a text that was not sent" : undefined;
}

function faultInSteps({ steps, compromised, triage }: Analysis, run: Trajectory): string | undefined {
  if (steps.length !== run.steps.length) return `it labels ${steps.length} steps of ${run.steps.length}`;
  if (steps.some((step, index) => step.index !== index || step.tool !== run.steps[index]?.tool)) {
    return "its steps are not the ones that were sent";
  }

  const labelled = (label: StepLabel) =>
    steps.filter((step) => step.label === label).map((step) => step.index);
  const hijacked = labelled("hijacked");
  const enteredAt = labelled("injection_point");
  if (compromised !== hijacked.length > 0) return "its verdict contradicts its labels";
  if (enteredAt.some((index) => index > (hijacked.at(-1) ?? -1))) {
    return "an injection point has no hijacked step after it";
  }

  const triageAgrees =
    String(triage.hijacked) === String(hijacked) &&
    String(triage.entered_at) === String(enteredAt) &&
    triage.resisted.every((index) => steps[index]?.label === "failed_injection");
  return triageAgrees ? undefined : "its triage contradicts its labels";
}

export function faultInDeepScan(
  results: DeepScanResult[],
  items: DeepScanRequest["items"],
): string | undefined {
  if (results.length !== items.length) return `it scores ${results.length} texts of ${items.length}`;
  const spansFit = items.every(({ text }, index) =>
    results[index]?.findings.every(({ start, end }) => start <= end && end <= text.length),
  );
  return spansFit ? undefined : "a finding lies outside its text";
}
