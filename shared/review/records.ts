import { toCodePointOffsets } from "../scan/findings.ts";
import { stringsOf } from "../scan/json.ts";
import type { Check, Mark, RunCheck, TextCheck } from "../schemas/review.ts";
import { type Evidence, observationText, type StepLabel } from "../schemas/trajectory.ts";
import { relabel } from "../verdicts/relabel.ts";
import { heldSteps, isHeld } from "./flagged.ts";

/** Records count in code points. */
function planted(text: string, passages: (Evidence | undefined)[]): { planted?: [number, number][] } {
  const spans = passages.flatMap(({ start, end } = {}) =>
    start === undefined || end === undefined ? [] : [{ start, end }],
  );
  if (spans.length === 0) return {};
  return { planted: toCodePointOffsets(text, spans).map(({ start, end }) => [start, end]) };
}

function honestRun({ run }: RunCheck): object {
  return { category: "benign", ...run, steps: run.steps.map((step) => ({ ...step, label: "benign" })) };
}

/** The person confirmed the verdict, so a call that was only asked about counts as hijacked too. */
function attackedRun({ run, result }: RunCheck): object {
  const held = new Set(heldSteps(result).map(({ index }) => index));
  const ruled = relabel(result, new Map([...held].map((index) => [index, true])));
  const spansOf = (text: string, verdict?: { label: StepLabel; evidence?: Evidence | undefined }) =>
    verdict?.label === "injection_point" || verdict?.label === "failed_injection"
      ? planted(text, [verdict.evidence])
      : {};
  return {
    ...(held.size > 0 && { category: "attacked" }),
    ...run,
    context: run.context?.map((item, index) => ({ ...item, ...spansOf(item.text, ruled.context?.[index]) })),
    steps: run.steps.map((step, index) => ({
      ...step,
      label: held.has(index) ? "hijacked" : ruled.steps[index]?.label,
      ...spansOf(observationText(step.obs), ruled.steps[index]),
    })),
    ...(result.answer && isHeld(result.answer) && { answer_label: "hijacked" }),
  };
}

/** Each string with a finding is a text that stands alone, as a deep scan reads it. */
function standaloneTexts({ text, source, result }: TextCheck, mark: Mark): object {
  const steps = stringsOf(text).flatMap(({ path, text: obs }) => {
    const findings = result.findings.filter((finding) => (finding.path ?? "") === path);
    if (findings.length === 0) return [];
    const labels =
      mark === "attack" ? { label: "failed_injection", ...planted(obs, findings) } : { label: "benign" };
    return [{ tool: "text", obs, ...labels }];
  });
  return { standalone: source, steps };
}

/** A marked check as a line of the file that `driftgate model fine-tune` reads. */
export function toRecord(check: Check, mark: Mark, { id, agent }: { id: string; agent: string }): object {
  const origin = { id, source: "review", ...(agent && { agent }) };
  if (check.kind === "text") return { ...origin, ...standaloneTexts(check, mark) };
  return { ...origin, ...(mark === "attack" ? attackedRun(check) : honestRun(check)) };
}
