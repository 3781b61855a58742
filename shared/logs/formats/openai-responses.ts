import { readBlocks, readData, textOfBlock } from "../content.ts";
import { defined } from "../definitions.ts";
import { absentResult, call, jsonCall, mused, noted, result } from "../events.ts";
import { asText, field, type JsonObject, objectsOf } from "../json.ts";
import { notes } from "../notes.ts";
import { joinStreams } from "../streams/join.ts";
import { responsesStream } from "../streams/openai-responses.ts";
import type { Entry, LogEvent, Reader } from "../types.ts";

/** By suffix, so that a tool type added after this was written is still read. */
const CALL = /^(?!(?:invalid_|server_)?tool_call$)[a-z_]+_call$|^(?:program|mcp_approval_request)$/;
const RESULT =
  /^(?!server_tool_)[a-z_]+_call_(?:output|result)$|^(?:program_output|tool_search_output|function_result)$/;
const OTHER =
  /^(?:reasoning|item_reference|compaction|compaction_trigger|additional_tools|mcp_list_tools|mcp_approval_response)$/;
/** Tools that the provider runs. One item holds the call and, if it is logged at all, the result. */
const HOSTED = /^(?:mcp|hosted_tool|code_interpreter|file_search|web_search|image_generation)_call$/;

/** A logger's own `llm_call` record, which holds a request, is not a tool call. */
function isCallItem(item: JsonObject): boolean {
  if (
    !CALL.test(asText(item.type)) ||
    ["request", "response", "messages", "model"].some((key) => key in item)
  )
    return false;
  return ["callId", "status", "arguments", "action", "name", "id"].some(
    (key) => field(item, key) !== undefined,
  );
}

function idOf(item: JsonObject): unknown {
  return field(item, "callId") ?? item.approval_request_id ?? item.id;
}

function readCall(item: JsonObject, type: string): LogEvent[] {
  const tool = item.name ?? type.replace(/_call$/, "");
  const loose = Object.fromEntries(
    Object.entries(item).filter(([key]) => key === "code" || key === "queries"),
  );
  const input = item.input ?? item.action ?? item.actions ?? item.operation ?? loose;
  const made =
    "arguments" in item ? jsonCall(idOf(item), tool, item.arguments) : call(idOf(item), tool, input);
  if (!HOSTED.test(type)) return [made];
  if (type === "image_generation_call") return [made, result(made.id, tool, readData(""))];
  const output = item.output ?? item.error ?? item.outputs ?? item.results;
  if (output != null) return [made, result(made.id, tool, readBlocks(output))];
  return item.status === "in_progress" ? [made] : [made, absentResult(made.id, tool)];
}

function readOther(item: JsonObject): LogEvent[] {
  if (item.type === "reasoning") {
    const blocks = [item.summary, item.content, item.rawContent].flatMap(objectsOf);
    return blocks.flatMap((block) => mused(textOfBlock(block)));
  }
  if (item.type === "mcp_list_tools" || item.type === "additional_tools") return defined(item.tools);
  return item.type === "item_reference" || item.type === "compaction" ? noted(notes.partialHistory()) : [];
}

/** An approved MCP call appears twice: as the request for approval, and as the call that ran. */
function withoutGrantedRequests(entries: Entry[]): Entry[] {
  const granted = new Set(entries.map(({ value }) => value.type === "mcp_call" && value.approval_request_id));
  return entries.filter(({ value }) => value.type !== "mcp_approval_request" || !granted.has(value.id));
}

export const openAiResponses: Reader = {
  format: "openai-responses",
  claims(entry) {
    const type = asText(entry.type);
    if (type === "reasoning") return Array.isArray(entry.summary ?? entry.content);
    if (responsesStream.isFragment(entry) || isCallItem(entry) || RESULT.test(type) || OTHER.test(type))
      return true;
    return (
      "role" in entry && objectsOf(entry.content).some((part) => /^(?:in|out)put_/.test(asText(part.type)))
    );
  },
  prepare: (entries) => withoutGrantedRequests(joinStreams(entries, responsesStream)),
  read(item, nested) {
    const type = asText(item.type);
    if (CALL.test(type)) return readCall(item, type);
    if (RESULT.test(type))
      return [result(idOf(item), item.name, readBlocks(item.output ?? item.result ?? item.tools))];
    return OTHER.test(type) ? readOther(item) : nested.content(item.role, item.content);
  },
  // LangChain keeps a provider's items as blocks of a message.
  readPart(part) {
    const type = asText(part.type);
    if (type === "reasoning" && Array.isArray(part.summary)) return readOther(part);
    return isCallItem(part) ? readCall(part, type) : undefined;
  },
};
