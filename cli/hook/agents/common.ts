// Claude Code, Codex and Gemini CLI share the shape of their settings and payloads, and Cursor some of it.
import { readBlocks } from "../../../shared/logs/content.ts";
import { asName, asText, type JsonObject } from "../../../shared/logs/json.ts";
import { CliError } from "../../errors.ts";
import type { HookEvent, Moment } from "./agent.ts";

const PEOPLE = new Set([undefined, "user", "sdk"]);

export function commandGroup(command: string, timeout: number, more: JsonObject = {}): JsonObject {
  return { hooks: [{ type: "command", command, timeout, ...more }] };
}

export function readEvent(
  payload: JsonObject,
  events: Record<string, Moment>,
  result: unknown,
): HookEvent | undefined {
  const name = asText(payload.hook_event_name);
  if (!Object.hasOwn(events, name)) return undefined;
  const moment = events[name] as Moment;
  const base = {
    name,
    session: asName(payload.session_id),
    cwd: asName(payload.cwd),
    transcript: asName(payload.transcript_path),
  };
  if (moment === "prompt") {
    // A sub-agent's prompt was written by its parent, which may have been hijacked.
    const isFromPerson = PEOPLE.has(asName(payload.source)) && !payload.agent_id;
    return { ...base, moment, prompt: asText(payload.prompt), isFromPerson };
  }
  const tool = asName(payload.tool_name);
  if (!tool) throw new CliError("invalid_request", `The ${name} event has no tool_name.`);
  const call = { id: asName(payload.tool_use_id), tool, args: payload.tool_input };
  return moment === "call" ? { ...base, moment, call } : { ...base, moment, call, result };
}

/** For agents that show the model a hook's reason in place of the result. */
export function replacementText(message: string, result: unknown): string {
  return `${message}\n\n${readBlocks(result).text}`.trimEnd();
}
