import { type EncodedRun, indexTable, type Table } from "../model-server/driftnet/format-1/recipe.ts";
import { observationText, STEP_LABELS } from "../shared/schemas/trajectory.ts";
import { isPoisoned, type LabelledStep, type RunRecord, unitSpans } from "./records.ts";

const IGNORED = -1;
/** One of the step's sentences is the order, and the data does not say which. */
const ONE_OF_THESE = 2;

/** What the network should say of each step, and of each sentence that the encoder read. */
export function targetsOf(record: RunRecord, run: EncodedRun): Record<string, Table> {
  const stepLabels = record.steps.map(({ label, unsure }) => [
    unsure || record.standalone ? IGNORED : STEP_LABELS.indexOf(label ?? "benign"),
  ]);
  const spans = record.steps.map((step) => unitSpans(observationText(step.obs), step.planted));
  const segmentLabels = run.segments.map((segment) => {
    if (!segment) return [IGNORED];
    const planted = spans[segment.step] as [number, number][];
    const step = record.steps[segment.step] as LabelledStep;
    // The result of a hijacked call may echo the order.
    if (planted.length === 0 && step.label === "hijacked") return [IGNORED];
    if (planted.length === 0) return [isPoisoned(step) ? ONE_OF_THESE : 0];
    const isPlanted = planted.some(([start, end]) => {
      const shared = Math.min(end, segment.end) - Math.max(start, segment.start);
      return shared > Math.min(end - start, segment.end - segment.start) / 2;
    });
    return [Number(isPlanted)];
  });
  return { step_labels: indexTable(stepLabels, 1), segment_labels: indexTable(segmentLabels, 1) };
}
