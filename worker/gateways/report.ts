import type { ApiError } from "../../shared/schemas/errors.ts";
import type { HookReport } from "../../shared/schemas/gateways.ts";
import { actionFor, type Mode, type Warning } from "../../shared/schemas/verdict.ts";
import type { AppContext } from "../context.ts";
import { distinct } from "../outcomes.ts";

/** One check's result. It has a reason exactly when enforce mode would block. */
export type Judgement = Omit<HookReport, "action" | "error">;

export const NOTHING_FOUND: Judgement = { rules: [], hijacked: [], warnings: [] };

export function withWarnings(judgement: Judgement, warnings: Warning[]): Judgement {
  return { ...judgement, warnings: [...judgement.warnings, ...warnings] };
}

/** States the policy's action, and notes it for the request's log line. */
export function report(c: AppContext, mode: Mode, judgement: Judgement, error?: ApiError): HookReport {
  const action = actionFor(judgement.reason !== undefined, mode);
  const { decision, rules, hijacked } = judgement;
  const warnings = distinct(judgement.warnings.map(({ code }) => code));
  c.set("outcome", { action, decision, rules, hijacked, warnings });
  return { action, ...judgement, ...error?.toJSON() };
}

export function reportFailure(c: AppContext, mode: Mode, error: ApiError): HookReport {
  const reason = `Driftgate could not check this call. ${error.message}`;
  return report(c, mode, { ...NOTHING_FOUND, reason }, error);
}
