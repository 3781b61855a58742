import { join } from "node:path";
import { asText, type JsonObject } from "../../../shared/logs/json.ts";
import { homeOf } from "../../background/place.ts";
import type { Agent } from "./agent.ts";
import { commandGroup, readEvent } from "./common.ts";

/** Their responses hold the agent's own words and the whole file, and the model is shown only that they worked. */
const EDITORS = new Set(["Edit", "MultiEdit", "Write", "NotebookEdit"]);
const FAILED = "PostToolUseFailure";

function resultOf(payload: JsonObject): unknown {
  if (payload.hook_event_name === FAILED) return payload.error;
  const isEcho = EDITORS.has(asText(payload.tool_name)) && typeof payload.tool_response === "object";
  return isEcho ? "" : payload.tool_response;
}

export const claudeCode: Agent = {
  title: "Claude Code",
  folder: ".claude",
  userFolder: (env) => env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude"),
  settingsFile: "settings.json",
  localSettingsFile: "settings.local.json",
  events: { UserPromptSubmit: "prompt", PreToolUse: "call", PostToolUse: "result", [FAILED]: "result" },
  entry: ({ command, seconds, mode, moment }) =>
    commandGroup(command, seconds, mode === "enforce" && moment === "call" ? { onFailure: "block" } : {}),
  switchedOffBy: (settings) => (settings.disableAllHooks === true ? "disableAllHooks" : undefined),
  nextStep: "Start a new session of Claude Code.",

  rules: ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/CLAUDE.md", ".claude/rules"],
  skills: [".claude/skills"],
  userRules: "CLAUDE.md",

  read: (payload) => readEvent(payload, claudeCode.events, resultOf(payload)),
  answer({ name: hookEventName }, outcome) {
    if (!outcome) return undefined;
    const { kind, message } = outcome;
    if (kind === "notice") return { systemMessage: message };
    if (outcome.kind !== "replace") {
      return {
        hookSpecificOutput: { hookEventName, permissionDecision: kind, permissionDecisionReason: message },
      };
    }
    // A failed call's output cannot be rewritten, so there the model is only warned.
    const output = hookEventName === FAILED ? {} : { updatedToolOutput: outcome.result };
    return {
      systemMessage: message,
      hookSpecificOutput: { hookEventName, additionalContext: message, ...output },
    };
  },
  resultFields: (stdout) => ({ tool_response: { stdout, stderr: "" } }),
};
