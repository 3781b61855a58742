import { type Alert, BlockedError } from "./alert.ts";
import type { Check } from "./checks.ts";
import type { GuardOptions, Question } from "./options.ts";

type Where = Pick<Alert, "stage" | "tool">;

const NO_REASON = { code: "unknown", message: "Driftgate asks for a person's approval." };

/** Raises the alert, if there is anything to tell. Returns the action to take, or throws to block. */
export function rule(
  { mode, onAlert }: GuardOptions,
  where: Where & Pick<Alert, "approved">,
  checks: Check[],
  whenFlagged: Alert["action"] = "block",
): Alert["action"] {
  const flagged = checks.some((check) => check.flagged);
  const failedClosed = checks.some((check) => check.failedClosed);
  const held = checks.find((check) => check.decision);
  const alert: Alert = {
    ...where,
    action: failedClosed ? "block" : flagged ? whenFlagged : "allow",
    findings: checks.flatMap((check) => check.findings ?? []),
    step: held?.step,
    ...(held && { decision: held.decision, reason: held.reason }),
    warnings: checks.flatMap((check) => check.warnings),
    error: checks.find((check) => check.error)?.error,
  };
  if (flagged || held || alert.error || alert.warnings.length > 0) onAlert?.(alert);
  if (mode === "observe") return "allow";
  if (alert.action === "block") throw new BlockedError(alert);
  return alert.action;
}

/** Throws unless the call or the answer may go ahead. A person is asked only where their word would decide. */
export async function admit(
  options: GuardOptions,
  where: Where,
  checks: Check[],
  { args, signal }: Pick<Question, "args" | "signal">,
): Promise<void> {
  const asking = checks.find((check) => check.decision === "ask");
  const others = checks.filter((check) => check !== asking);
  const isStopped = others.some((check) => check.flagged || check.failedClosed);
  if (!asking || isStopped || !options.onAsk || options.mode === "observe") {
    rule(options, where, checks);
    return;
  }
  const { step, reason = NO_REASON } = asking;
  const approved = (await options.onAsk({ tool: where.tool, args, reason, step, signal })) === true;
  signal?.throwIfAborted();
  rule(options, { ...where, approved }, [...others, { ...asking, flagged: !approved }]);
}
