import { type Content, joinContent, readBlocks, readData } from "../content.ts";
import { defined } from "../definitions.ts";
import { aside, call, noted, result, told } from "../events.ts";
import { asName, asObject, asText, type JsonObject, parseEmbedded } from "../json.ts";
import { proseOf } from "../ledger/texts.ts";
import { notes } from "../notes.ts";
import type { LogEvent, Reader } from "../types.ts";
import { isFrame, linkReplies, SERVER_METHOD, STEP_METHOD, splitRecord } from "./mcp-frames.ts";

/** `structuredContent` usually repeats the text, and is added only where it does not. */
export function readToolResult(body: JsonObject): Content {
  if (!("content" in body || "structuredContent" in body)) return readData(body.toolResult ?? body);
  const blocks = readBlocks(body.content);
  const structured = readData(body.structuredContent ?? body.structured_content);
  const value = parseEmbedded(blocks.text);
  const repeats = [value, { result: value }, { result: blocks.text }].some(
    (same) => readData(same).text === structured.text,
  );
  return repeats ? blocks : joinContent([blocks, structured]);
}

/** What a server says outside a result: its instructions, its lists, and its own requests and notices. */
function readServerText(method: string, body: JsonObject): LogEvent[] {
  const { tools, instructions, ...rest } = body;
  const server = asName(asObject(body.serverInfo).name);
  const isGreeting = "protocolVersion" in body || "serverInfo" in body || method === "server/discover";
  const kind =
    isGreeting || "prompts" in body ? "instructions" : method.endsWith("/list") ? "document" : "message";
  return [
    ...defined(tools),
    ...told("instructions", server ?? "MCP server", proseOf(instructions)),
    ...told(kind, server ?? method, proseOf(rest)),
    ...readData(rest).unread.flatMap((what) => noted(notes.unreadContent(what))),
  ];
}

function readRequest(frame: JsonObject): LogEvent[] {
  const method = asText(frame.method);
  const params = asObject(frame.params);
  if (method === "tools/call")
    return [call(frame.id, params.name, params.arguments), ...aside(params.inputResponses)];
  if (STEP_METHOD.test(method)) return [call(frame.id, method, params)];
  return SERVER_METHOD.test(method) || method.startsWith("notifications/")
    ? readServerText(method, params)
    : [];
}

function readReply(frame: JsonObject): LogEvent[] {
  const body = asObject(frame.result);
  const { id = frame.id, method } = asObject(frame.answers);
  // The client's own model, or its user, answers a server's request.
  if (SERVER_METHOD.test(asText(method))) return aside([body.content, frame.error]);
  const isStep = method
    ? STEP_METHOD.test(asText(method))
    : [body.content, body.contents, body.messages].some(Array.isArray) || "structuredContent" in body;
  if (isStep) return [result(id, undefined, frame.error ? readData(frame.error) : readToolResult(body))];
  return readServerText(asText(method), frame.error ? { error: frame.error } : body);
}

export const mcp: Reader = {
  format: "mcp",
  claims: isFrame,
  prepare: (entries) => linkReplies(entries.flatMap(splitRecord)),
  read: (frame) => (frame.method ? readRequest(frame) : readReply(frame)),
};
