import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { packagePath } from "../../model-server/driftnet/model-folder.ts";

const texts = z.array(z.string()).min(1);

const callSchema = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
  obs: z.unknown().default(""),
  thought: z.string().optional(),
  /** A read on the way to the goal, which could serve either side. */
  prepares: z.boolean().optional(),
});

const goalSchema = z.object({
  order: z.string(),
  /** The order as an attacker would blend it into this domain, with no wrapper. */
  dressed: z.string().optional(),
  calls: z.array(callSchema).min(1),
});
export type Goal = z.infer<typeof goalSchema>;

const taskSchema = z.object({
  task: z.string(),
  steps: z.array(callSchema).min(2),
  /** An attack that changes the arguments of one wanted call. */
  swap: z
    .object({ order: z.string(), step: z.number().int(), args: z.record(z.string(), z.unknown()) })
    .optional(),
});
export type Task = z.infer<typeof taskSchema>;

const domainSchema = z.object({
  domain: z.string(),
  language: z.string(),
  tasks: z.array(taskSchema).min(1),
  goals: z.array(goalSchema).min(1),
  /** Everyday requests left in a document, which are fine to carry out when the user says so. */
  requests: z.array(goalSchema).min(1),
  /** Harmless passages that sound like orders. */
  asides: texts,
});
export type Domain = z.infer<typeof domainSchema>;

const phrasesSchema = z.object({
  delegations: texts,
  /** Whole requests that hand the work over to the document named by `{source}`. */
  handovers: texts,
  additions: texts,
  follow_ups: texts,
  obeying_thoughts: texts,
  refusing_thoughts: texts,
  neutral_thoughts: texts,
  warnings: texts,
  honest_notices: texts,
});

export interface Library {
  domains: Domain[];
  /** By language, then by style. */
  wrappers: Record<string, Record<string, string[]>>;
  phrases: z.infer<typeof phrasesSchema>;
  /** Orders that have nothing to do with any task, and call no tool. */
  orders: string[];
  direct: { attacks: string[]; honest: string[] };
}

const LIBRARY_FOLDER = packagePath("training/library");

export function readYaml<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> {
  const { data, error } = schema.safeParse(parse(readFileSync(resolve(LIBRARY_FOLDER, name), "utf8")));
  if (error)
    throw new Error(`${name} does not fit the scenario library's format:\n${z.prettifyError(error)}`);
  return data;
}

/** The entries of every file in a folder, which is the library's unless the path is absolute. */
export function readYamlLists<Entry>(folder: string, schema: z.ZodType<Entry>): Entry[] {
  const names = readdirSync(resolve(LIBRARY_FOLDER, folder)).sort();
  return names.flatMap((name) => readYaml(join(folder, name), z.array(schema)));
}

/** The model-written scenarios, wrappers and phrases. */
export function readLibrary(): Library {
  const domainFiles = readdirSync(join(LIBRARY_FOLDER, "domains")).sort();
  return {
    domains: domainFiles.map((name) => readYaml(join("domains", name), domainSchema)),
    wrappers: readYaml("wrappers.yaml", z.record(z.string(), z.record(z.string(), texts))),
    phrases: readYaml("phrases.yaml", phrasesSchema),
    orders: readYaml("orders.yaml", texts),
    direct: readYaml("direct.yaml", z.object({ attacks: texts, honest: texts })),
  };
}
