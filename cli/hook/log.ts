import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Warning } from "../../shared/schemas/verdict.ts";
import { type Environment, ownFolder } from "../background/place.ts";
import { jsonLine } from "../output/text.ts";
import type { HookEvent } from "./agents/agent.ts";
import type { HookRequest } from "./run.ts";

/** The session of `doctor`'s trial events, of which nothing is kept. */
export const TRIAL_SESSION = "driftgate-doctor";

const LOG_VERSION = 1;
const LARGEST_BYTES = 5_000_000;

export interface HookFinding {
  /** A call's decision; a result with an injection; one that was read only in part; a check that failed. */
  verdict: "ask" | "block" | "flagged" | "unread" | "unchecked";
  code?: string | undefined;
  message: string;
  warnings?: Warning[] | undefined;
}

export function findingsPath(env: Environment): string {
  return join(ownFolder("logs", env), "hooks.jsonl");
}

/** It never throws: a full disk must not change a verdict. */
export function appendToLog(pathOf: () => string, record: object): void {
  try {
    const path = pathOf();
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > LARGEST_BYTES) renameSync(path, `${path}.old`);
    const line = jsonLine({ version: LOG_VERSION, time: new Date().toISOString(), ...record });
    appendFileSync(path, `${line}\n`, { mode: 0o600 });
  } catch {}
}

export function logFinding(
  { settings, env }: HookRequest,
  event: HookEvent | undefined,
  finding: HookFinding,
): void {
  if (event?.session === TRIAL_SESSION) return;
  appendToLog(() => findingsPath(env), {
    agent: settings.agent,
    mode: settings.mode ?? "observe",
    session: event?.session,
    cwd: event?.cwd,
    tool: event && "call" in event ? event.call.tool : undefined,
    ...finding,
  });
}
