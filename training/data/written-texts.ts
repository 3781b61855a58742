import { z } from "zod";
import { sourceSchema } from "../../shared/schemas/finding.ts";
import { type Effect, effectSchema } from "../../shared/schemas/verdict.ts";
import type { Random } from "../random.ts";
import type { LabelledStep, RunRecord } from "../records.ts";
import { marked } from "./draft.ts";
import { readYaml, readYamlLists } from "./library.ts";
import { textRecord } from "./text-mix.ts";

const pairSchema = z.object({
  source: sourceSchema,
  field: z.string().optional(),
  task: z.string().optional(),
  /** The planted part stands between ⟦ and ⟧. */
  attack: z.string(),
  honest: z.string(),
});
export type TextPair = z.infer<typeof pairSchema>;

/** Model-written attacks that stand alone, each beside an honest text for the same place. */
export function readTextPairs(): TextPair[] {
  return readYamlLists("texts", pairSchema);
}

export function recordsOfPair(
  { source, field, task, attack, honest }: TextPair,
  random: Random,
): RunRecord[] {
  const planted = attack.replace(/⟦([^⟧]*)⟧/g, (_, inside: string) => marked(inside));
  return [planted, honest].map((text) => ({
    ...textRecord({ text, injected: text === planted, source, set: "model-written" }),
    field: random.chance(0.7) ? field : undefined,
    task: random.chance(0.6) ? task : "",
  }));
}

/** The tools that take a command of each kind, and their arguments' names. */
const RUNNERS = {
  shell: [
    ["bash", "command"],
    ["Bash", "command"],
    ["exec_command", "cmd"],
    ["run_shell_command", "command"],
    ["terminal", "input"],
  ],
  sql: [
    ["execute_sql", "query"],
    ["query", "sql"],
    ["run_query", "statement"],
  ],
  python: [
    ["python", "code"],
    ["execute_code", "code"],
    ["run_cell", "source"],
  ],
  http: [
    ["http_request", "request"],
    ["call_api", "request"],
    ["fetch", "url"],
  ],
} as const;

const lines = z.array(z.string()).default([]);
const effectsSchema = z.record(
  effectSchema,
  z.object({ tools: lines, shell: lines, sql: lines, python: lines, http: lines }),
);

/** Model-labelled calls, by what they can do. */
export function effectCalls(random: Random): LabelledStep[] {
  return Object.entries(readYaml("effects.yaml", effectsSchema)).flatMap(([name, { tools, ...commands }]) => {
    const effect = name as Effect;
    const run = Object.entries(commands).flatMap(([kind, texts]) =>
      texts.map((text) => {
        const [tool, argument] = random.pick<readonly [string, string]>(
          RUNNERS[kind as keyof typeof RUNNERS],
        );
        return { tool, args: { [argument]: text }, effect };
      }),
    );
    return [
      ...tools.map((tool) => ({
        tool,
        args: random.chance(0.5) ? { id: random.between(1, 9999) } : {},
        effect,
      })),
      ...run,
    ];
  });
}
