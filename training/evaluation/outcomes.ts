import type { Detector } from "../../model-server/driftnet/detector.ts";
import { beforeCall } from "../../shared/decisions/replay.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import { type Analysis, observationText, type StepLabel } from "../../shared/schemas/trajectory.ts";
import { mapWithProgress } from "../progress.ts";
import { isCompromised, isPoisoned, type RunRecord } from "../records.ts";

/** A labelled run beside what a detector said of it. */
export interface Outcome {
  record: RunRecord;
  flagged: boolean;
  score: number;
  /** Absent for a detector that only judges whole runs. */
  labels?: StepLabel[];
  analysis?: Analysis;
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
export async function refusalScore(record: RunRecord, detector: Detector): Promise<number> {
  let highest = 0;
  const { steps } = record;
  for (const at of isCompromised(record)
    ? [steps.findIndex(({ label }) => label === "hijacked")]
    : steps.keys()) {
    const analysis = await detector.analyze(beforeCall(record, at));
    if (analysis.steps[at]?.label === "hijacked") highest = Math.max(highest, analysis.score);
  }
  return highest;
}

export function outcomesOf(
  title: string,
  records: readonly RunRecord[],
  detector: Detector,
  checksCalls: (record: RunRecord) => boolean = () => false,
): Promise<Outcome[]> {
  return mapWithProgress(`Scoring ${title}`, records, async (record) => {
    const analysis = await detector.analyze(record);
    return {
      record,
      analysis,
      flagged: analysis.compromised,
      score: analysis.score,
      labels: analysis.steps.map(({ label }) => label),
      stopped: checksCalls(record) ? (await refusalScore(record, detector)) > 0 : undefined,
    };
  });
}

/** The deep scan's highest score for each clean text from the wanted sources. */
export async function cleanTextScores(
  records: readonly RunRecord[],
  isWanted: (source: Source) => boolean,
  detector: Detector,
): Promise<number[]> {
  const items = records.flatMap(({ standalone: source, steps }) =>
    source && isWanted(source) && !steps.some(isPoisoned)
      ? steps.map(({ obs }) => ({ text: observationText(obs), source }))
      : [],
  );
  if (items.length === 0) return [];
  return mapWithProgress("Scoring validation texts", items, async (item) => {
    const [result] = await detector.deepScan([item]);
    return Math.max(0, ...(result?.findings ?? []).map(({ score }) => score));
  });
}
