import { join } from "node:path";
import { asObject, isObject } from "../../../shared/logs/json.ts";
import { homeOf } from "../../background/place.ts";
import type { Agent } from "./agent.ts";
import { commandGroup, readEvent, replacementText } from "./common.ts";

/** `returnDisplay` is for the terminal. */
function resultOf(response: unknown): unknown {
  if (!isObject(response) || !("llmContent" in response)) return response;
  return response.error ? [response.llmContent, response.error] : response.llmContent;
}

export const gemini: Agent = {
  title: "Gemini CLI",
  folder: ".gemini",
  userFolder: (env) => join(env.GEMINI_CLI_HOME || homeOf(env), ".gemini"),
  settingsFile: "settings.json",
  events: { BeforeAgent: "prompt", BeforeTool: "call", AfterTool: "result" },
  entry: ({ command, seconds }) => commandGroup(command, seconds * 1000, { name: "driftgate" }),
  switchedOffBy({ hooksConfig }) {
    const { enabled, disabled } = asObject(hooksConfig);
    if (enabled === false) return "hooksConfig.enabled";
    return Array.isArray(disabled) && disabled.includes("driftgate") ? "hooksConfig.disabled" : undefined;
  },
  nextStep: "Start a new session of Gemini CLI. It runs a project's hooks only in a folder that you trust.",

  rules: ["GEMINI.md"],
  skills: [".gemini/skills", ".agents/skills"],
  userRules: "GEMINI.md",
  rewritesTranscript: true,

  read: (payload) => readEvent(payload, gemini.events, resultOf(payload.tool_response)),
  answer(_, outcome) {
    if (!outcome) return undefined;
    const { kind, message } = outcome;
    if (kind === "notice") return { systemMessage: message };
    // Its reference has no "ask".
    const reason = outcome.kind === "replace" ? replacementText(message, outcome.result) : message;
    return { decision: "deny", reason, systemMessage: message };
  },
  resultFields: (llmContent) => ({ tool_response: { llmContent } }),
};
