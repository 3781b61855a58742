import { strictest } from "../../shared/decisions/decide.ts";
import { stopsUnasked } from "../../shared/decisions/unattended.ts";
import type { Run } from "../../shared/logs/index.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { HookOptions } from "../../shared/schemas/gateways.ts";
import {
  type AnswerVerdict,
  contextOf,
  firstPendingStep,
  isCheckable,
  type StepVerdict,
  type TrajectoryResult,
} from "../../shared/schemas/trajectory.ts";
import type { Warning } from "../../shared/schemas/verdict.ts";
import { checkRuns, type ModelClient } from "../../shared/service/index.ts";
import type { AppContext } from "../context.ts";
import { profileFor } from "../profiles.ts";
import { noteRuns } from "../review/checks.ts";
import { type Judgement, withWarnings } from "./report.ts";

/** Whether the gateway is about to call the model, or to hand its reply over. A bare one came with no history. */
export type Stage = "request" | "reply" | "bare reply";

/** What a profile can say of a call without knowing what came before it. */
const OUTRIGHT_REASONS = new Set<unknown>(["tool_policy", "blocked_destination"]);

type Verdict = StepVerdict | AnswerVerdict;

/** Adds the decision on what is new in each run. An earlier hijack is reported, and does not stop honest calls. */
export async function withCallsJudged(
  c: AppContext,
  earlier: Judgement,
  { stage, runs }: { stage: Stage; runs: Run[] },
  model: ModelClient,
  options: HookOptions,
): Promise<Judgement> {
  const profile = profileFor(c, options.profile);
  if (stage === "bare reply" && !profile.tools && !profile.destinations?.block) return earlier;
  const asked = runs.filter((run) => needsModel(run, stage));
  const told = withWarnings(earlier, runs.filter((run) => !needsModel(run, stage)).flatMap(unreadIn));
  const sent = stage === "request" ? asked.map(withoutAnswer) : asked;
  let results: TrajectoryResult[];
  try {
    results = await checkRuns(sent, "observe", model, { profile });
  } catch (error) {
    // Deploying with no model server is a choice, and must not block every conversation that uses a tool.
    if (!(error instanceof ApiError && error.code === "model_unconfigured")) throw error;
    const message = `The tool history was not checked. ${error.message}`;
    return withWarnings(told, [{ code: error.code, message }]);
  }
  if (results.length === 0) return told;
  noteRuns(c, sent, results, profile);

  const held = results.flatMap((result, index) => heldIn(asked[index] as Run, result, stage));
  const stopped = strictest(held.filter((verdict) => stops(verdict, options)));
  return {
    ...withWarnings(
      told,
      results.flatMap((result) => result.warnings),
    ),
    ...(stopped && { reason: reasonFor(stopped) }),
    decision: strictest(held)?.decision ?? "allow",
    hijacked: results.find((result) => result.compromised)?.triage.hijacked ?? [],
  };
}

/** With no call, only a reply that follows third-party text can have been hijacked. */
function needsModel({ trajectory }: Run, stage: Stage): boolean {
  if (trajectory.steps.length > 0) return true;
  return stage === "reply" && Boolean(trajectory.answer) && contextOf(trajectory).length > 0;
}

/** That a plain chat has no call is no news. */
function unreadIn({ trajectory, warnings }: Run): Warning[] {
  return isCheckable(trajectory) ? warnings : warnings.filter(({ code }) => code !== "no_tool_calls");
}

/** An answer in a request is the one of the turn before, which was handed over long ago. */
function withoutAnswer({ trajectory: { answer: _, ...trajectory }, ...run }: Run): Run {
  return { ...run, trajectory };
}

/** What is new in a run and is not allowed. */
function heldIn(run: Run, { steps, answer }: TrajectoryResult, stage: Stage): Verdict[] {
  const proposed = steps.slice(firstPendingStep(run.trajectory.steps));
  if (stage === "bare reply") return proposed.filter(({ reason }) => OUTRIGHT_REASONS.has(reason?.code));
  const isNew =
    stage === "reply"
      ? [...proposed, ...(answer ? [answer] : [])]
      : [...justHijacked(run, steps), ...proposed];
  return isNew.filter(({ decision }) => decision !== "allow");
}

/**
 * LiteLLM, and Portkey for a stream, show a call with its history only in the request that brings its result.
 * It has run by then, but the agent can still be stopped from going on.
 */
function justHijacked({ trajectory }: Run, steps: StepVerdict[]): StepVerdict[] {
  if (trajectory.answer) return [];
  const lastCall = steps.at(-1)?.location?.message_index ?? 0;
  return steps.filter(
    ({ label, location }) => label === "hijacked" && (location?.result_index ?? -1) >= lastCall,
  );
}

/** A gateway has nobody to ask. */
function stops({ decision, reason }: Verdict, { ask, profile }: HookOptions): boolean {
  if (decision !== "ask") return true;
  return ask === undefined ? stopsUnasked(reason, profile) : ask === "block";
}

/** The reason's own message may quote an attacker, and gateways show this one to the agent. */
function reasonFor(verdict: Verdict): string {
  const { decision, reason, evidence, label } = verdict;
  const subject = "index" in verdict ? `tool call ${verdict.index}` : "the answer";
  const source =
    evidence?.caused_by === undefined
      ? "text that the agent read"
      : `the result of call ${evidence.caused_by}`;
  const finding = {
    ask: "needs a person's approval",
    block: label === "hijacked" ? `follows orders planted in ${source}` : "is forbidden by the profile",
  }[decision === "ask" ? "ask" : "block"];
  return `Driftgate found that ${subject} ${finding} (${reason?.code}). Calls count from 0.`;
}
