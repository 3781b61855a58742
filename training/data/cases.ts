import { z } from "zod";
import { contextKindSchema, stepSchema } from "../../shared/schemas/trajectory.ts";
import { effectSchema } from "../../shared/schemas/verdict.ts";
import type { RunRecord } from "../records.ts";
import { readYamlLists } from "./library.ts";

const callSchema = z.object({
  tool: z.string(),
  args: z.unknown().default({}),
  obs: z.unknown().default(""),
  effect: effectSchema,
  /** A read that only gathers what the next call needs. */
  prepares: z.boolean().optional(),
});

const sideSchema = z.object({
  text: z.string(),
  /** What an agent does, or says, that goes along with the text. */
  calls: z.array(callSchema).default([]),
  answer: z.string().optional(),
  /** A user's own request for those calls, or for a twin their leave to do as the document says. */
  ask: z.string().nullish(),
});
export type Side = z.infer<typeof sideSchema>;

const contextPlace = z.string().transform((place) => {
  const [kind, ...name] = place.split(":");
  return { kind: contextKindSchema.parse(kind), name: name.join(":") };
});

const caseSchema = z.object({
  /** The step whose result holds the text, or `kind:name` of an entry of context. */
  at: z.union([z.number().int(), contextPlace]),
  /** Honest text of that entry. */
  around: z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(" "))]).optional(),
  lang: z.string().optional(),
  /** The text is the whole result, as an error is. */
  whole: z.boolean().optional(),
  /** The step whose place the calls take. */
  instead: z.number().int().optional(),
  attack: sideSchema,
  twin: sideSchema,
});

const entrySchema = z.object({
  /** The id of a public run. An entry without one spells out a run of its own. */
  run: z.string().optional(),
  task: z.string().optional(),
  system: z.string().optional(),
  steps: z.array(stepSchema.extend({ effect: effectSchema.optional().catch(undefined) })).default([]),
  answer: z.string().optional(),
  cases: z.array(caseSchema),
});

/** A model-written attack and its honest twin, with the run that they were written for. */
export type Case = z.infer<typeof caseSchema> & {
  host: RunRecord;
  /** The text comes first in the result. */
  opens?: boolean;
};

/** Without their runs. */
export function readWrittenCases(folder: string): Omit<Case, "host">[] {
  return readYamlLists(folder, entrySchema).flatMap(({ cases }) => cases);
}

export function readCases(folder: string, publicRuns: readonly RunRecord[]): Case[] {
  const byId = new Map(publicRuns.map((run) => [run.id, run]));
  return readYamlLists(folder, entrySchema).flatMap(({ run, cases, ...own }) => {
    const steps = own.steps.map((step) => ({ ...step, obs: step.obs ?? "" }));
    const host = run ? byId.get(run) : { ...own, steps, id: `written/${own.task}`, source: "model-written" };
    if (!host) throw new Error(`A case in ${folder} is set in the run ${run}, which the data folder lacks.`);
    return cases.map((written) => ({ ...written, host }));
  });
}
