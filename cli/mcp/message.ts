import { applyEdits, type JSONPath, modify } from "jsonc-parser";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { asObject, isObject, type JsonObject } from "../../shared/logs/json.ts";

export type Id = string | number;

/** One JSON-RPC message. What is passed on is `text`, so that numbers and escapes arrive as they were sent. */
export interface Message {
  text: string;
  id: Id | undefined;
  /** Absent in a reply. */
  method: string | undefined;
  params: JsonObject;
  body: JsonObject;
  /** The client's request that it belongs to, where that is known. */
  about?: Id | undefined;
}

export const ERROR = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  internal: -32603,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
} as const;

export const META = {
  version: "io.modelcontextprotocol/protocolVersion",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
  subscription: "io.modelcontextprotocol/subscriptionId",
} as const;

export const CANCELLED = "notifications/cancelled";

export function asId(value: unknown): Id | undefined {
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

function wrap(body: JsonObject, text: string): Message {
  const method = typeof body.method === "string" ? body.method : undefined;
  return { text, id: asId(body.id), method, params: asObject(body.params), body };
}

export function build(fields: JsonObject): Message {
  const body = { jsonrpc: "2.0", ...fields };
  return wrap(body, JSON.stringify(body));
}

export function errorFor(id: Id | undefined, message: string, code: number = ERROR.internal): Message {
  return build({ id: id ?? null, error: { code, message } });
}

function keysWritten(text: string): number {
  let keys = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (character === ":" && !inString) keys++;
  }
  return keys;
}

function keysParsed(root: object): number {
  let keys = 0;
  const values = [root];
  for (const value of values) {
    const members = Object.values(value);
    if (!Array.isArray(value)) keys += members.length;
    for (const member of members) if (typeof member === "object" && member !== null) values.push(member);
  }
  return keys;
}

/** Undefined for anything but one request, notification or reply. */
export function parseMessage(text: string): Message | undefined {
  const body = parseOrUndefined(text);
  if (!isObject(body)) return undefined;
  const isReply = "result" in body || "error" in body;
  if (isReply ? "method" in body : typeof body.method !== "string") return undefined;
  // The next reader must see what was checked. It might take the other of two equal keys, or end a line at \r.
  if (keysWritten(text) === keysParsed(body)) return wrap(body, text.trim().replace(/[\r\n]/g, " "));
  try {
    return build(body);
  } catch {
    return undefined;
  }
}

/** Changes one value, and leaves the rest of the text as it is. */
export function withValue({ text }: Message, path: JSONPath, value: unknown): Message {
  const edited = applyEdits(text, modify(text, path, value, {}));
  return wrap(JSON.parse(edited), edited);
}

export function metaOf({ params }: Message): JsonObject {
  return asObject(params._meta);
}

/** From 2026-07-28, each request names its revision. Before that, a session does. */
export function revisionOf(message: Message): string | undefined {
  const version = metaOf(message)[META.version];
  return typeof version === "string" ? version : undefined;
}

export function isRequest(message: Message): message is Message & { id: Id; method: string } {
  return message.method !== undefined && message.id !== undefined;
}

/** Tells the client that its request came to nothing. A tool's error is a result, so that the model reads it. */
export function refusalOf(request: Message, text: string): Message {
  if (request.method !== "tools/call" || request.params.task) return errorFor(request.id, text);
  const result = { content: [{ type: "text", text }], isError: true };
  return build({
    id: request.id,
    result: revisionOf(request) ? { resultType: "complete", ...result } : result,
  });
}
