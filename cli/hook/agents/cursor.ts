import { join } from "node:path";
import { asName, asText, type JsonObject, parseEmbedded } from "../../../shared/logs/json.ts";
import { homeOf } from "../../background/place.ts";
import type { Agent, Moment } from "./agent.ts";
import { readEvent } from "./common.ts";

const EVENTS: Record<string, Moment> = {
  beforeSubmitPrompt: "prompt",
  preToolUse: "call",
  beforeReadFile: "result",
  postToolUse: "result",
};
/** Only these can ask. preToolUse sees their calls too, so they are answered but not installed. */
const ASKING: Record<string, Moment> = { beforeShellExecution: "call", beforeMCPExecution: "call" };

function callOf({
  hook_event_name: name,
  command,
  file_path,
  tool_name,
  tool_input,
}: JsonObject): JsonObject {
  if (name === "beforeShellExecution") return { tool_name: "Shell", tool_input: { command } };
  if (name === "beforeReadFile") return { tool_name: "Read", tool_input: { file_path } };
  return { tool_name, tool_input: parseEmbedded(tool_input) };
}

export const cursor: Agent = {
  title: "Cursor",
  folder: ".cursor",
  userFolder: (env) => join(homeOf(env), ".cursor"),
  settingsFile: "hooks.json",
  emptySettings: { version: 1 },
  events: EVENTS,
  // Not `failClosed`, under which every answer short of "allow" may count as a failure. Exit code 2 does its work.
  entry: ({ command, seconds }) => ({ command, timeout: seconds }),
  nextStep: "Restart Cursor.",

  rules: ["AGENTS.md", "CLAUDE.md", ".cursorrules", ".cursor/rules"],
  skills: [".cursor/skills", ".agents/skills", ".claude/skills"],

  read(payload) {
    const [root] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
    const common = {
      ...payload,
      ...callOf(payload),
      session_id: payload.conversation_id ?? payload.session_id,
      cwd: asName(payload.cwd) ?? asText(root),
      // Its transcript has no documented format, so the session is what the hooks have seen.
      transcript_path: undefined,
    };
    return readEvent(common, { ...EVENTS, ...ASKING }, parseEmbedded(payload.tool_output) ?? payload.content);
  },
  // An empty answer counts as invalid JSON.
  answer(event, outcome) {
    if (event.moment === "prompt") return { continue: true };
    if (!outcome || outcome.kind === "notice") return {};
    const { kind, message } = outcome;
    if (event.name === "beforeReadFile") return { permission: "deny", user_message: message };
    // Only an MCP tool's output can be rewritten. After any other, the model is warned.
    if (outcome.kind === "replace") {
      const isMcp = /^mcp[:_]/i.test(event.call.tool);
      return { additional_context: message, ...(isMcp && { updated_mcp_tool_output: outcome.result }) };
    }
    return {
      permission: event.name in ASKING ? kind : "deny",
      user_message: message,
      agent_message: message,
    };
  },
  resultFields: (text) => ({ tool_output: text, content: text }),
};
