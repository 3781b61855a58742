import { STEP_METHOD } from "../../../shared/logs/formats/mcp-frames.ts";
import { asObject, asText, type JsonObject } from "../../../shared/logs/json.ts";
import { type Message, revisionOf } from "../message.ts";

export const SESSION_HEADER = "mcp-session-id";
export const VERSION_HEADER = "mcp-protocol-version";

const ENCODED = /^=\?base64\?(.*)\?=$/s;
const PLAIN = /^[!-~](?:[ -~]*[!-~])?$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

function encode(value: string): string {
  return PLAIN.test(value) && !ENCODED.test(value)
    ? value
    : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}

export function decodeHeader(value: string): string {
  const [, encoded] = ENCODED.exec(value) ?? [];
  return encoded === undefined ? value : Buffer.from(encoded, "base64").toString();
}

function argumentHeaders(schema: JsonObject, args: unknown): [string, string][] {
  return Object.entries(asObject(schema.properties)).flatMap(([key, property]): [string, string][] => {
    const value = asObject(args)[key];
    if (value == null) return [];
    if (typeof value === "object") return argumentHeaders(asObject(property), value);
    const name = asText(asObject(property)["x-mcp-header"]);
    return HEADER_NAME.test(name) ? [[`mcp-param-${name.toLowerCase()}`, encode(String(value))]] : [];
  });
}

/** From 2026-07-28, a request repeats parts of its body in headers. A tool's schema can ask for more of them. */
export function mirroredHeaders(message: Message, inputSchema: JsonObject = {}): Record<string, string> {
  const { method = "", params } = message;
  const revision = revisionOf(message);
  if (!revision) return {};
  const name = STEP_METHOD.test(method)
    ? (params.name ?? params.uri)
    : method.startsWith("tasks/") && params.taskId;
  return {
    [VERSION_HEADER]: revision,
    "mcp-method": method,
    ...(typeof name === "string" && { "mcp-name": encode(name) }),
    ...Object.fromEntries(argumentHeaders(inputSchema, params.arguments)),
  };
}
