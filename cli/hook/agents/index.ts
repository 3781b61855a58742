import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { isObject } from "../../../shared/logs/json.ts";
import { CliError } from "../../errors.ts";
import { jsonLine } from "../../output/text.ts";
import type { HookReply, HookRequest } from "../run.ts";
import type { AgentName } from "../settings.ts";
import type { Agent, HookEvent, Outcome } from "./agent.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";

export const AGENTS: Record<AgentName, Agent> = { "claude-code": claudeCode, codex, gemini, cursor };

/** Undefined for an event that is none of ours. Throws for what is no event. */
export function eventOf({ settings, payload }: HookRequest): HookEvent | undefined {
  const agent = AGENTS[settings.agent];
  const value = parseOrUndefined(payload.replace(/^\uFEFF/, ""));
  if (isObject(value) && typeof value.hook_event_name === "string") return agent.read(value);
  const cure = `${agent.title} runs this command: see driftgate init ${settings.agent}.`;
  throw new CliError("invalid_json", `Standard input is not JSON with a hook_event_name. ${cure}`);
}

export function replyWith({ settings }: HookRequest, event?: HookEvent, outcome?: Outcome): HookReply {
  const answer = event && AGENTS[settings.agent].answer(event, outcome);
  return { stdout: answer ? `${jsonLine(answer)}\n` : "", stderr: "", code: 0 };
}
