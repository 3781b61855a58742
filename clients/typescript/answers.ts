import { z } from "zod";

const verdict = { action: z.string(), score: z.number() };
const warnings = z.array(z.object({ code: z.string() }));

const scan = z.object({
  ...verdict,
  flagged: z.boolean(),
  findings: z.array(z.object({})),
  warnings: warnings.optional(),
});

const run = z.object({
  ...verdict,
  compromised: z.boolean(),
  steps: z.array(z.object({ label: z.string() })),
  warnings,
});

/**
 * The least that makes an answer a verdict. These are not the server's schemas: a newer server may add labels,
 * codes and fields, and to refuse them would be an outage, in which a client can let everything pass.
 */
export const answers = {
  scan,
  scanBatch: (items: number) => z.object({ results: z.array(scan).length(items) }),
  run: (steps: number) => run.refine((answer) => answer.steps.length === steps),
  log: z.union([run, z.object({ results: z.array(run).min(1) })]),
  health: z.object({ status: z.string(), model: z.string() }),
};
