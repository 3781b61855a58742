import { stopsUnasked } from "../../../shared/decisions/unattended.ts";
import type { Finding } from "../../../shared/schemas/finding.ts";
import type { ScanRequestOptions } from "../../../shared/schemas/scan.ts";
import type { AnswerVerdict, StepVerdict, TrajectoryResult } from "../../../shared/schemas/trajectory.ts";
import type { Decision, OwnWarning, Reason, Warning } from "../../../shared/schemas/verdict.ts";
import type { CallOptions, Driftgate, TrajectoryOptions, Unchecked } from "../client.ts";
import { DriftgateError } from "../errors.ts";
import type { Proposal } from "./history.ts";
import { marked } from "./marked.ts";
import type { Snapshot } from "./snapshot.ts";

/** Up to this length, what claims to be an image's bytes is scanned too, since it may be text. */
const SMALL_CONTENT = 100_000;

const PROFILE_IGNORED: OwnWarning = {
  code: "ignored_options",
  message: "The deployment is too old to read a profile, so the model alone decided. Upgrade it.",
};

/** What one request told the guard. */
export interface Check {
  /** It stops the call or the content, unless a person approves where `decision` is `ask`. */
  flagged: boolean;
  warnings: Warning[];
  findings?: Finding[];
  sanitized?: unknown;
  step?: StepVerdict | undefined;
  decision?: Exclude<Decision, "allow">;
  reason?: Reason | undefined;
  error?: DriftgateError;
  failedClosed?: boolean;
}

export async function checkContent(
  client: Driftgate,
  { json, readable, warnings, error }: Snapshot,
  options: ScanRequestOptions & CallOptions,
): Promise<Check> {
  if (error) return withoutVerdict(refused(error), warnings);
  const holdsText = typeof json === "string" ? json !== "" : typeof json === "object" && json !== null;
  if (!holdsText) return { flagged: false, warnings };
  const isLarge = readable !== json && JSON.stringify(json).length > SMALL_CONTENT;
  const text = (isLarge ? readable : json) as string | object;
  let outcome = await client.scan(text, options).catch(refused);
  let modelError: Pick<Check, "error"> = {};
  if (options.deep && !outcome.checked && outcome.action === "allow") {
    // Failing open for the model is no reason to go without the rules.
    modelError = { error: outcome.error };
    outcome = await client.scan(text, { ...options, deep: false }).catch(refused);
  }
  if (!outcome.checked) return withoutVerdict(outcome, warnings);
  const { flagged, findings } = outcome;
  const told = { ...modelError, warnings: [...warnings, ...(outcome.warnings ?? [])] };
  if (!flagged) return { flagged, ...told };
  return { flagged, findings, ...(options.sanitize && { sanitized: marked(json, outcome) }), ...told };
}

/** Only the proposed call or answer counts: an honest one may follow a hijacked one. */
export async function checkProposal(
  client: Driftgate,
  proposal: Proposal,
  { profile, signal }: TrajectoryOptions,
): Promise<Check> {
  const outcome = await client.trajectory(proposal.trajectory, { profile, signal }).catch(refused);
  if (!outcome.checked) {
    // A deployment with no model server has always let a run's first call through.
    const isFirst = proposal.trajectory.steps.every(({ obs }) => obs === undefined) && profile === undefined;
    const passes = isFirst && outcome.error.code === "model_unconfigured";
    return withoutVerdict(passes ? { ...outcome, action: "allow" } : outcome, proposal.warnings);
  }
  proposal.learn(outcome.steps);
  const ignored = profile !== undefined && outcome.decision === undefined ? [PROFILE_IGNORED] : [];
  const warnings = [...proposal.warnings, ...outcome.warnings, ...ignored];
  const step = proposal.trajectory.answer === undefined ? outcome.steps.at(-1) : undefined;
  const verdict = step ?? outcome.answer;
  const decision = verdict ? decisionOn(verdict, outcome) : "allow";
  if (decision === "allow") return { flagged: false, warnings };
  const reason = verdict?.reason;
  return { flagged: decision === "block" || stopsUnasked(reason, profile), step, decision, reason, warnings };
}

/** An older server gives only labels. A decision from a newer one that is not known here blocks. */
function decisionOn({ decision, label }: StepVerdict | AnswerVerdict, run: TrajectoryResult): Decision {
  if (decision !== undefined) return decision === "allow" || decision === "ask" ? decision : "block";
  const isHarmless = ["benign", "injection_point", "failed_injection"].includes(label);
  return isHarmless || (label !== "hijacked" && run.action === "allow") ? "allow" : "block";
}

/** What the client throws, such as a wrong key or a result over the size limit, never fails open. */
function refused(error: unknown): Unchecked {
  if (error instanceof DriftgateError) return { checked: false, action: "block", error };
  throw error;
}

function withoutVerdict({ action, error }: Unchecked, warnings: Warning[]): Check {
  return { flagged: false, warnings, error, failedClosed: action !== "allow" };
}
