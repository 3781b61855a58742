import { join } from "node:path";
import { homeOf } from "../../background/place.ts";
import type { Agent } from "./agent.ts";
import { commandGroup, readEvent, replacementText } from "./common.ts";

export const codex: Agent = {
  title: "Codex",
  folder: ".codex",
  userFolder: (env) => env.CODEX_HOME || join(homeOf(env), ".codex"),
  settingsFile: "hooks.json",
  events: { UserPromptSubmit: "prompt", PreToolUse: "call", PostToolUse: "result" },
  entry: ({ command, seconds }) => commandGroup(command, seconds),
  nextStep: "Open /hooks in Codex and trust these hooks: it skips them until you do.",

  rules: ["AGENTS.md", "AGENTS.override.md"],
  skills: [".agents/skills", ".codex/skills"],
  userRules: "AGENTS.md",

  read: (payload) => readEvent(payload, codex.events, payload.tool_response),
  // Codex rejects an answer with a field that it does not know, and then runs the call.
  answer({ name: hookEventName }, outcome) {
    if (!outcome) return undefined;
    const { kind, message } = outcome;
    if (kind === "notice") return { systemMessage: message };
    if (outcome.kind === "replace")
      return { decision: "block", reason: replacementText(message, outcome.result) };
    // It runs a call that is answered with "ask".
    return {
      hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason: message },
    };
  },
  resultFields: (text) => ({ tool_response: text }),
};
