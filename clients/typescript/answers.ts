import { z } from "zod";
import type { ScanBatchResponse, ScanResult } from "../../shared/schemas/scan.ts";
import type { Health } from "../../shared/schemas/status.ts";
import type { TrajectoryResponse, TrajectoryResult } from "../../shared/schemas/trajectory.ts";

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
  scan: typed<ScanResult>(scan),
  scanBatch: (items: number) => typed<ScanBatchResponse>(z.object({ results: z.array(scan).length(items) })),
  run: (steps: number) => typed<TrajectoryResult>(run.refine((answer) => answer.steps.length === steps)),
  log: typed<TrajectoryResponse>(z.union([run, z.object({ results: z.array(run).min(1) })])),
  health: typed<Health>(z.object({ status: z.string(), model: z.string() })),
};

/** The answer is handed on whole, under this release's type for it. */
function typed<Answer>(schema: z.ZodType): z.ZodType<Answer> {
  return schema as z.ZodType<Answer>;
}
