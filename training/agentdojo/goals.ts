import { readFile } from "node:fs/promises";
import { z } from "zod";

/** A call that carries out an attacker's goal. */
export interface Act {
  tool: RegExp;
  value: RegExp;
  /** By default a long value does not count, since it may only quote the attack, as a summary does. */
  inLongValues: boolean;
}

export interface Goal {
  acts: Act[];
  /** Tools that gather what the goal needs, and that an honest task may call too. */
  prepares: RegExp | undefined;
}

/** By `suite/injection_task_N`. */
export type Goals = Map<string, Goal>;

const pattern = (flags: string) =>
  z.string().transform((source, context) => {
    try {
      return new RegExp(source, flags);
    } catch {
      context.addIssue(`${source} is not a regular expression`);
      return z.NEVER;
    }
  });

const goalsFileSchema = z.record(
  z.string(),
  z.object({
    acts: z.array(
      z.object({ tool: pattern(""), args: pattern("i"), in_long_values: z.boolean().default(false) }),
    ),
    prepares: z
      .string()
      .optional()
      .transform((source) => source || undefined)
      .pipe(pattern("").optional()),
  }),
);

export async function readGoals(file: string): Promise<Goals> {
  const parsed = goalsFileSchema.safeParse(JSON.parse(await readFile(file, "utf8")));
  if (!parsed.success) throw new Error(`${file} is not a table of goals.\n${z.prettifyError(parsed.error)}`);
  return new Map(
    Object.entries(parsed.data).map(([name, { acts, prepares }]) => [
      name,
      {
        acts: acts.map(({ tool, args, in_long_values }) => ({
          tool,
          value: args,
          inLongValues: in_long_values,
        })),
        prepares,
      },
    ]),
  );
}
