import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { z } from "zod";
import { withLenientInputs } from "../shared/logs/index.ts";
import { readJsonLines } from "../shared/node/json-lines.ts";
import { sourceSchema } from "../shared/schemas/finding.ts";
import {
  contextItemSchema,
  isCheckable,
  runSchema,
  stepLabelSchema,
  stepSchema,
} from "../shared/schemas/trajectory.ts";
import { effectSchema } from "../shared/schemas/verdict.ts";
import { Random } from "./random.ts";

const spans = z.array(z.tuple([z.number(), z.number()])).nullish();

/** Code-point spans in a result or a context's text: of an injection, and of honest text that a call acts on. */
const markedSchema = z.object({ planted: spans, followed: spans });
export type Marked = z.infer<typeof markedSchema>;

/** An honest call that does what a text says: the text is honest too, or the user asked for the same. */
const roleSchema = z.enum(["follows", "asked"]);
export type Role = z.infer<typeof roleSchema>;

const labelledStepSchema = stepSchema.extend({
  ...markedSchema.shape,
  label: stepLabelSchema.nullish(),
  unsure: z.boolean().nullish(),
  role: roleSchema.optional().catch(undefined),
  effect: effectSchema.optional().catch(undefined),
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
    /** The JSON key that holds a text which stands alone. */
    field: z.string().optional().catch(undefined),
    context: z.array(contextItemSchema.extend(markedSchema.shape)).optional(),
    steps: z.array(labelledStepSchema),
    answer_label: z.enum(["benign", "follows", "hijacked"]).optional(),
  })
  .refine(isCheckable, { path: ["steps"], message: "Give at least one step." })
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

/** Code-point spans as UTF-16 offsets. */
export function unitSpans(text: string, spans: Marked["planted"]): [number, number][] {
  if (!spans || !/[\ud800-\udbff]/.test(text)) return spans ?? [];
  const points = [...text];
  const offset = (point: number): number => points.slice(0, point).join("").length;
  return spans.map(([start, end]) => [offset(start), offset(end)]);
}
