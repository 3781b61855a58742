import { fileURLToPath } from "node:url";
import type { Analysis, StepLabel, Trajectory } from "../../../shared/schemas/trajectory.ts";

/** One shipped model for each recipe of format 1. They stand for the folders that users have trained. */
export const MODELS = ["driftnet-1", "driftnet-paper"] as const;
export type ModelName = (typeof MODELS)[number];

export const ANSWERS_FILE = fileURLToPath(new URL("fixtures/7ac8b2f.jsonl.gz", import.meta.url));

export interface Answer {
  compromised: boolean;
  labels: StepLabel[];
}

export interface RecordedRun {
  name: string;
  run: Trajectory;
  /** The scan rules that its observations set off in that release. */
  rules: string[];
  answers: Record<ModelName, Answer>;
}

export function answerOf({ compromised, steps }: Analysis): Answer {
  return { compromised, labels: steps.map(({ label }) => label) };
}
