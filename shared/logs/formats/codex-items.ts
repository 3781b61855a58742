import { readBlocks, readData } from "../content.ts";
import { absentResult, aside, call, mused, noted, result, said, told } from "../events.ts";
import { asObject, asText, type JsonObject, objectsOf, quote } from "../json.ts";
import { proseOf } from "../ledger/texts.ts";
import { notes } from "../notes.ts";
import type { LogEvent, Nested } from "../types.ts";
import { readToolResult } from "./mcp.ts";

/** `codex exec --json` writes `command_execution`, and a rollout `CommandExecution`. */
export function typeOfItem(item: JsonObject): string {
  return asText(item.type ?? item.item_type)
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase();
}

/** An item holds a call and its result together. */
export function readItem(item: JsonObject, isComplete: boolean, nested: Nested): LogEvent[] {
  const step = (tool: unknown, args: unknown, answer: LogEvent): LogEvent[] =>
    isComplete ? [call(item.id, tool, args), answer] : [call(item.id, tool, args)];
  const type = typeOfItem(item);
  switch (type) {
    case "command_execution": {
      const output = readData(item.aggregated_output ?? item.stdout);
      return step(type, { command: item.command }, result(item.id, type, output));
    }
    case "file_change":
      return step(type, { changes: item.changes }, result(item.id, type, readData(item.status)));
    case "web_search":
      return step(type, { query: item.query }, absentResult(item.id, type));
    case "image_view":
      return step(type, { path: item.path }, result(item.id, type, { text: "", unread: ["an image"] }));
    case "mcp_tool_call": {
      const content = item.error ? readData(item.error) : readToolResult(asObject(item.result));
      return step(item.tool, item.arguments, result(item.id, item.tool, content));
    }
    case "dynamic_tool_call":
      return step(item.tool, item.arguments, result(item.id, item.tool, readBlocks(item.content_items)));
    case "collab_tool_call":
    case "collab_agent_tool_call":
      return step(
        item.tool,
        { prompt: item.prompt },
        result(item.id, item.tool, readData(item.agents_states)),
      );
    case "user_message":
      return nested.content("user", item.content);
    case "agent_message":
    case "assistant_message":
    case "plan":
      return [item, ...objectsOf(item.content)].flatMap(({ text }) => said("assistant", text));
    case "reasoning":
      return [item.text, item.summary_text, item.raw_content].flat().flatMap(mused);
    case "hook_prompt":
      return told("instructions", "hook", proseOf(item.fragments));
    case "todo_list":
    case "error":
    case "context_compaction":
      return aside(item.items ?? item.message);
    default:
      return noted(notes.unreadEntry(`a ${quote(type)} item`));
  }
}
