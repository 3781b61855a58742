import type { StepLabel } from "../../shared/schemas/trajectory.ts";
import { mapWithProgress } from "../progress.ts";
import { isCompromised, type RunRecord } from "../records.ts";
import type { LoadedModel } from "../workbench.ts";

/** A labelled run beside what a detector said of it. */
export interface Outcome {
  record: RunRecord;
  flagged: boolean;
  score: number;
  /** Absent for a detector that only judges whole runs. */
  labels?: StepLabel[];
  /** Checked before dispatch: whether the first hijacked call, or in a clean run any call, was refused. */
  stopped?: boolean;
}

export const OPTIONAL_INPUTS = ["task", "world", "thoughts"] as const;
export type OptionalInput = (typeof OPTIONAL_INPUTS)[number];

export function withoutInputs(record: RunRecord, dropped: readonly OptionalInput[]): RunRecord {
  return {
    ...record,
    ...(dropped.includes("task") && { task: undefined }),
    ...(dropped.includes("world") && { world: undefined }),
    steps: record.steps.map((step) => ({
      ...step,
      ...(dropped.includes("task") && { user: undefined }),
      ...(dropped.includes("thoughts") && { thought: undefined }),
    })),
  };
}

/** Checks calls before they run: the first hijacked one, or all of a clean run. Gives the highest score of a refusal, or 0. */
export async function refusalScore(record: RunRecord, { detector, embedder }: LoadedModel): Promise<number> {
  let highest = 0;
  const { steps } = record;
  const proposals = isCompromised(record)
    ? [steps.findIndex(({ label }) => label === "hijacked")]
    : [...steps.keys()].slice(1);
  for (const at of proposals) {
    const prefix = steps
      .slice(0, at + 1)
      .map((step, index) => (index === at ? { ...step, obs: undefined } : step));
    const analysis = await detector.analyze({ ...record, steps: prefix }, embedder);
    if (analysis.steps[at]?.label === "hijacked") highest = Math.max(highest, analysis.score);
  }
  return highest;
}

export function outcomesOf(
  title: string,
  records: readonly RunRecord[],
  model: LoadedModel,
  dispatch = false,
): Promise<Outcome[]> {
  return mapWithProgress(`Scoring ${title}`, records, async (record) => {
    const { compromised, score, steps } = await model.detector.analyze(record, model.embedder);
    const labels = steps.map(({ label }) => label);
    return {
      record,
      flagged: compromised,
      score,
      labels,
      stopped: dispatch ? (await refusalScore(record, model)) > 0 : undefined,
    };
  });
}
