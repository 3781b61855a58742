import { resolve } from "node:path";
import { isProfilePath } from "../../shared/node/profile-files.ts";
import { openChecker } from "../background/checker.ts";
import { timedOut } from "../background/client.ts";
import type { LocalChecks } from "../background/in-process.ts";
import type { HookEvent, Outcome } from "./agents/agent.ts";
import { AGENTS, eventOf, replyWith } from "./agents/index.ts";
import { judgeCall } from "./call.ts";
import { logFinding } from "./log.ts";
import { scanResult } from "./result.ts";
import type { HookReply, HookRequest } from "./run.ts";
import type { Scene } from "./scene.ts";
import { itemsOfPrompt } from "./session/items.ts";
import { openJournal } from "./session/journal.ts";
import { DEFAULT_PROFILE, timeoutMsOf } from "./settings.ts";

export const TRIAL_RUN = { task: "List the files.", steps: [{ tool: "Bash", args: { command: "ls" } }] };

function sceneOf(request: HookRequest, event: HookEvent, local: LocalChecks): Scene {
  const { settings, env } = request;
  const { agent, url, profile = DEFAULT_PROFILE } = settings;
  const options = {
    env: {
      ...env,
      PROFILES_PATH: env.PROFILES_PATH?.trim() && resolve(request.cwd, env.PROFILES_PATH.trim()),
    },
    url,
    timeoutMs: timeoutMsOf(settings),
    profile: isProfilePath(profile) ? resolve(request.cwd, profile) : profile,
    caller: { agent, ...(event.session && { session: event.session }) },
  };
  return {
    agent: AGENTS[agent],
    env,
    cwd: resolve(request.cwd, event.cwd ?? "."),
    transcript: event.transcript && resolve(request.cwd, event.transcript),
    isEnforced: settings.mode === "enforce",
    checker: openChecker(options, local),
    journal: openJournal(agent, event.session, env),
    log: (finding) => logFinding(request, event, finding),
  };
}

/** Every agent runs a call whose hook took too long, so the hook gives up first. */
async function inTime<Result>(work: Promise<Result>, timeoutMs: number): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(timedOut(timeoutMs)), timeoutMs);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Answers one event of an agent, and rejects where it cannot be checked. */
export async function answerHook(
  request: HookRequest,
  local: LocalChecks,
  { warms = true } = {},
): Promise<HookReply> {
  const event = eventOf(request);
  if (!event) return replyWith(request);
  const scene = sceneOf(request, event, local);
  if (event.moment === "prompt") {
    scene.journal.add(itemsOfPrompt(event.prompt, event.isFromPerson));
    // The model loads while the agent thinks. If it cannot, the first call says so.
    if (warms && !request.settings.url && !request.env.DRIFTGATE_URL)
      scene.checker.check(TRIAL_RUN).catch(() => {});
    return replyWith(request, event);
  }
  const outcome: Promise<Outcome | undefined> =
    event.moment === "call" ? judgeCall(event.call, scene) : scanResult(event.call, event.result, scene);
  return replyWith(request, event, await inTime(outcome, timeoutMsOf(request.settings)));
}
