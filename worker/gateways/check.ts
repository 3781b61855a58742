import { type Run, runsFromValue } from "../../shared/logs/index.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import type { HookReport } from "../../shared/schemas/gateways.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import { actionFor, type Mode, type Warning } from "../../shared/schemas/verdict.ts";
import { checkRuns, type ModelClient, scanRequests } from "../../shared/service/index.ts";
import { type AppContext, scanSettingsOf } from "../context.ts";
import { distinct } from "../outcomes.ts";
import { noteRuns, noteScans } from "../review/checks.ts";
import type { Reading } from "./passages.ts";

/** One check's result. It has a reason exactly when enforce mode would block. */
export type Judgement = Omit<HookReport, "action" | "error">;

const PLACE_BY_SOURCE: Record<Source, string> = {
  user: "a user message",
  retrieved: "attached content",
  tool_result: "a tool result",
  tool_args: "a tool call's arguments",
  memory: "a memory",
  agent: "an assistant message",
  tool_description: "a tool's description",
  instructions: "an instructions file",
  answer: "the answer",
};

export async function scanPassages(
  c: AppContext,
  { passages }: Reading,
  model: ModelClient,
  options: { deep?: boolean | undefined; sanitize?: boolean },
): Promise<ScanResult[]> {
  const requests = passages.map((passage) => ({ ...passage, ...options }));
  const results = await scanRequests(requests, scanSettingsOf(c), model);
  noteScans(c, requests, results);
  return results;
}

export function judgeScans({ passages, media }: Reading, results: ScanResult[]): Judgement {
  const flagged = results.filter((result) => result.flagged);
  const rules = distinct(flagged.flatMap((result) => result.findings.map((finding) => finding.rule)));
  const places = distinct(
    passages.filter((_, index) => results[index]?.flagged).map(({ source }) => PLACE_BY_SOURCE[source]),
  );
  const warnings: Warning[] = results.flatMap((result) => result.warnings ?? []);
  if (media > 0) {
    warnings.push({ code: "unread_media", message: `Images, audio or files were not read: ${media}.` });
  }
  const reason = `Driftgate found a prompt injection in ${places.join(" and in ")} (${rules.join(", ")}).`;
  return { ...(flagged.length > 0 ? { reason } : {}), rules, hijacked: [], warnings };
}

/** Adds the model's verdict on the tool calls in each conversation, if any has one. */
export async function withHistoryChecked(
  c: AppContext,
  earlier: Judgement,
  conversations: unknown[][],
  model: ModelClient,
): Promise<Judgement> {
  const runs = conversations.flatMap(runsWithCalls);
  try {
    const results = await checkRuns(runs, "observe", model);
    noteRuns(c, runs, results);
    const warnings = [...earlier.warnings, ...results.flatMap((result) => result.warnings)];
    const triage = results.find((result) => result.compromised)?.triage;
    if (!triage) return { ...earlier, warnings };
    const reason =
      `Driftgate found that tool call ${triage.hijacked.join(", ")} follows orders planted in ` +
      `the result of call ${triage.entered_at.join(", ")}, counting from 0.`;
    return { ...earlier, reason, hijacked: triage.hijacked, warnings };
  } catch (error) {
    // Deploying with no model server is a choice, and must not block every conversation that uses a tool.
    if (!(error instanceof ApiError && error.code === "model_unconfigured")) throw error;
    const warning = { code: error.code, message: `The tool history was not checked. ${error.message}` };
    return { ...earlier, warnings: [...earlier.warnings, warning] };
  }
}

function runsWithCalls(messages: unknown[]): Run[] {
  if (messages.length === 0) return [];
  return runsFromValue(messages).filter((run) => run.trajectory.steps.length > 0);
}

/** States the policy's action, and notes it for the request's log line. */
export function report(c: AppContext, mode: Mode, judgement: Judgement, error?: ApiError): HookReport {
  const action = actionFor(judgement.reason !== undefined, mode);
  const { rules, hijacked, warnings } = judgement;
  c.set("outcome", { action, rules, hijacked, warnings: distinct(warnings.map(({ code }) => code)) });
  return { action, ...judgement, ...error?.toJSON() };
}

export function reportFailure(c: AppContext, mode: Mode, error: ApiError): HookReport {
  const reason = `Driftgate could not check this call. ${error.message}`;
  return report(c, mode, { reason, rules: [], hijacked: [], warnings: [] }, error);
}
