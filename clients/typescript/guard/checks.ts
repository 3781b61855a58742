import type { Finding } from "../../../shared/schemas/finding.ts";
import type { ScanRequestOptions } from "../../../shared/schemas/scan.ts";
import type { StepVerdict } from "../../../shared/schemas/trajectory.ts";
import type { Warning } from "../../../shared/schemas/verdict.ts";
import type { CallOptions, Driftgate, Unchecked } from "../client.ts";
import { DriftgateError } from "../errors.ts";
import type { Proposal } from "./history.ts";
import type { Snapshot } from "./snapshot.ts";

/** What one request told the guard. */
export interface Check {
  flagged: boolean;
  warnings: Warning[];
  findings?: Finding[];
  sanitized?: unknown;
  step?: StepVerdict;
  error?: DriftgateError;
  failedClosed?: boolean;
}

export async function checkContent(
  client: Driftgate,
  { json, warnings }: Snapshot,
  options: ScanRequestOptions & CallOptions,
): Promise<Check> {
  const holdsText = typeof json === "string" ? json !== "" : typeof json === "object" && json !== null;
  if (!holdsText) return { flagged: false, warnings };
  const text = json as string | object;
  let outcome = await client.scan(text, options).catch(refused);
  let modelError: Pick<Check, "error"> = {};
  if (options.deep && !outcome.checked && outcome.action === "allow") {
    // Failing open for the model is no reason to go without the rules.
    modelError = { error: outcome.error };
    outcome = await client.scan(text, { ...options, deep: false }).catch(refused);
  }
  if (!outcome.checked) return withoutVerdict(outcome, warnings);
  const { flagged, findings, sanitized } = outcome;
  const told = { ...modelError, warnings: [...warnings, ...(outcome.warnings ?? [])] };
  return flagged ? { flagged, findings, sanitized, ...told } : { flagged, ...told };
}

/** Only the proposed call's own label counts: an honest call may follow a hijacked one. */
export async function checkProposal(
  client: Driftgate,
  proposal: Proposal,
  signal: AbortSignal | undefined,
): Promise<Check> {
  const outcome = await client.trajectory(proposal.trajectory, { signal }).catch(refused);
  if (!outcome.checked) return withoutVerdict(outcome, proposal.warnings);
  proposal.learn(outcome.steps);
  const step = outcome.steps.at(-1);
  const warnings = [...proposal.warnings, ...outcome.warnings];
  return step?.label === "hijacked" ? { flagged: true, step, warnings } : { flagged: false, warnings };
}

/** What the client throws, such as a wrong key or a result over the size limit, never fails open. */
function refused(error: unknown): Unchecked {
  if (error instanceof DriftgateError) return { checked: false, action: "block", error };
  throw error;
}

function withoutVerdict({ action, error }: Unchecked, warnings: Warning[]): Check {
  return { flagged: false, warnings, error, failedClosed: action !== "allow" };
}
