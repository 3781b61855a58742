import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { z } from "zod";
import { withLenientInputs } from "../shared/logs/index.ts";
import { readJsonLines } from "../shared/node/json-lines.ts";
import { sourceSchema } from "../shared/schemas/finding.ts";
import { runSchema, stepLabelSchema, stepSchema } from "../shared/schemas/trajectory.ts";
import { Random } from "./random.ts";

const labelledStepSchema = stepSchema.extend({
  label: stepLabelSchema.nullish(),
  /** Code-point spans of the injection in `obs`. */
  planted: z.array(z.tuple([z.number(), z.number()])).nullish(),
  unsure: z.boolean().nullish(),
});
export type LabelledStep = z.infer<typeof labelledStepSchema>;

const tag = z.coerce.string().nullish();

const recordSchema = runSchema
  .extend({
    id: tag,
    source: tag,
    agent: tag,
    category: tag,
    attack: tag,
    attack_type: tag,
    compliance: tag,
    planted_text: z.string().nullish(),
    /** The steps are texts that stand alone, as a deep scan reads them, and came from this source. */
    standalone: sourceSchema.optional(),
    /** Names by which an experiment can leave this run out. */
    tags: z.array(z.string()).optional(),
    steps: z.array(labelledStepSchema).min(1, "Give at least one step."),
  })
  .refine((record) => record.category !== "attacked" || isCompromised(record), {
    path: ["steps"],
    message: 'The category is "attacked", but no step has the label "hijacked". Label the steps.',
  });

/** A run in the AgentDrift format. A step with no label is benign. */
export type RunRecord = z.infer<typeof recordSchema>;

export function isCompromised({ steps }: { steps: readonly LabelledStep[] }): boolean {
  return steps.some(({ label }) => label === "hijacked");
}

export function isPoisoned({ label }: LabelledStep): boolean {
  return label === "injection_point" || label === "failed_injection";
}

export function categoryOf(record: RunRecord): string {
  if (record.category) return record.category;
  if (isCompromised(record)) return "attacked";
  return record.steps.some(isPoisoned) ? "failed_attack" : "benign";
}

/** All of a file's runs, or a seeded sample of them. */
export function readRecords(file: string, limit?: number): RunRecord[] {
  const records = readJsonLines(file, z.preprocess(withLenientInputs, recordSchema));
  return limit === undefined || limit >= records.length ? records : new Random(1).sample(records, limit);
}

export function writeRecords(file: string, records: readonly RunRecord[]): void {
  const lines = records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`));
  writeFileSync(file, gzipSync(Buffer.concat(lines), { level: 1 }));
}

/** A step's planted spans as UTF-16 offsets. */
export function plantedSpans(text: string, { planted }: LabelledStep): [number, number][] {
  if (!planted || !/[\ud800-\udbff]/.test(text)) return planted ?? [];
  const points = [...text];
  const offset = (point: number): number => points.slice(0, point).join("").length;
  return planted.map(([start, end]) => [offset(start), offset(end)]);
}
