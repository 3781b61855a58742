import type { Analyze } from "../../shared/decisions/replay.ts";
import type { Analysis } from "../../shared/schemas/trajectory.ts";

/** What each table is given. */
export interface Bench {
  analyze: Analyze;
  /** A seeded sample, if there is a limit. */
  sample<Item>(items: readonly Item[]): readonly Item[];
}

export function share(results: readonly boolean[]): string {
  const count = results.filter(Boolean).length;
  return results.length > 0
    ? `${((100 * count) / results.length).toFixed(1)}% (${count}/${results.length})`
    : "-";
}

/** A model that an attacker has fooled completely: it finds every call benign, and gives no effect. */
export const fooledModel: Analyze = async ({ steps }): Promise<Analysis> => ({
  compromised: false,
  score: 0,
  model: "fooled",
  steps: steps.map(({ tool }, index) => ({
    index,
    tool,
    label: "benign",
    scores: { benign: 1, injection_point: 0, hijacked: 0, failed_injection: 0 },
  })),
  triage: { entered_at: [], hijacked: [], resisted: [] },
  warnings: [],
});
