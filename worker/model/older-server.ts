// The Worker and the model server are upgraded apart, so the Worker still works with the first release's.
import type { Source } from "../../shared/schemas/finding.ts";
import type { DeepScanRequest } from "../../shared/schemas/model-server.ts";
import type { Analysis } from "../../shared/schemas/trajectory.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";

const NEAREST_FIRST_SOURCE: Partial<Record<Source, Source>> = {
  tool_description: "retrieved",
  instructions: "retrieved",
  answer: "agent",
};

/** The items under sources that the first release knows, or undefined if they have no other. */
export function withFirstSources(items: DeepScanRequest["items"]): DeepScanRequest["items"] | undefined {
  if (!items.some(({ source }) => source in NEAREST_FIRST_SOURCE)) return undefined;
  return items.map((item) => ({ ...item, source: NEAREST_FIRST_SOURCE[item.source] ?? item.source }));
}

/** Stands for a run with no step, which that server refuses. */
export function uncheckedByOlderServer(): Analysis {
  const warning: OwnWarning = {
    code: "no_tool_calls",
    message: "This run has no tool call. Its answer and context were not checked: upgrade the model server.",
  };
  const triage = { entered_at: [], hijacked: [], resisted: [] };
  return { compromised: false, score: 0, model: "none", steps: [], triage, warnings: [warning] };
}
