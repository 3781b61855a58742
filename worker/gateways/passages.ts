import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { textsOf } from "../../shared/logs/ledger/texts.ts";
import type { Source } from "../../shared/schemas/finding.ts";

/** Something to scan, with the source that its role implies. */
export interface Passage {
  text: string | object;
  source: Source;
}

export interface Reading {
  passages: Passage[];
  /** Images, audio and files, which may hold orders that no text shows. */
  media: number;
}

type Fields = Record<string, unknown>;

const TRUSTED_ROLES = new Set<unknown>(["system", "developer"]);
const SOURCE_BY_ROLE = new Map<unknown, Source>([
  ["user", "user"],
  ["assistant", "agent"],
  ["tool", "tool_result"],
  ["function", "tool_result"],
]);
const MEDIA_TYPE = /^(?:input_)?(?:image|audio|video|file)(?:_url)?$/;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function isTrusted(message: unknown): boolean {
  return TRUSTED_ROLES.has(fieldsOf(message).role);
}

/**
 * Reads the messages of OpenAI Chat, OpenAI Responses and Anthropic, which is what gateways send.
 * A shape that it does not know is scanned whole, as JSON. `context` is scanned beside them.
 */
export function readMessages(messages: unknown[], context: Passage[] = []): Reading {
  const reading: Reading = { passages: context.filter(({ text }) => text !== ""), media: 0 };
  for (const message of messages) {
    if (isTrusted(message)) continue;
    const { role, content, tool_calls, function_call, ...rest } = fieldsOf(message);
    const source = SOURCE_BY_ROLE.get(role) ?? "retrieved";
    readContent(role === undefined ? message : content, source, reading);
    if (role !== undefined) readRest(rest, source, reading);
    for (const call of [tool_calls, function_call].flat()) readCall(call, reading);
  }
  return reading;
}

/** The model's new messages. Their text is what an agent says, and what a user will be shown. */
export function readReply(messages: unknown[]): Reading {
  const { passages, media } = readMessages(messages);
  const shown = passages.flatMap(({ text, source }): Passage[] =>
    source === "agent" ? [{ text, source: "answer" }] : [],
  );
  return { passages: [...passages, ...shown], media };
}

/** Text under keys that are not known. An assistant's is its reasoning, which may quote an attack to refuse it. */
function readRest(rest: Fields, source: Source, reading: Reading): void {
  const texts = source === "agent" ? [] : textsOf(rest);
  if (texts.length > 0) reading.passages.push({ text: texts, source });
}

function readContent(content: unknown, source: Source, reading: Reading): void {
  if (Array.isArray(content)) for (const part of content) readContent(part, source, reading);
  else if (typeof content === "string") reading.passages.push({ text: content, source });
  else if (typeof content === "object" && content !== null) readPart(fieldsOf(content), source, reading);
}

function readPart(part: Fields, source: Source, reading: Reading): void {
  const type = typeof part.type === "string" ? part.type : "";
  const readKey = (key: string, as: Source) => {
    readContent(part[key], as, reading);
    readRest({ ...part, [key]: undefined }, as, reading);
  };
  if (type.endsWith("text") && typeof part.text === "string") readKey("text", source);
  // Anthropic puts tool results inside a user message, and no user wrote them.
  else if (type.endsWith("tool_result")) readKey("content", "tool_result");
  else if (type.endsWith("_call_output")) readKey("output", "tool_result");
  else if (type.endsWith("tool_use") || type === "function_call") readCall(part, reading);
  else if (MEDIA_TYPE.test(type) || (type === "document" && isBinary(part.source))) reading.media++;
  // What a user attaches, such as a document or a search result, is not in their own words.
  else reading.passages.push({ text: part, source: source === "user" ? "retrieved" : source });
}

function isBinary(documentSource: unknown): boolean {
  const { type } = fieldsOf(documentSource);
  return type !== "text" && type !== "content";
}

function readCall(call: unknown, reading: Reading): void {
  const details = fieldsOf(fieldsOf(call).function ?? fieldsOf(call).custom ?? call);
  const args = details.arguments ?? details.input;
  const text = typeof args === "string" ? parsedArguments(args) : args;
  if (typeof text === "string" || (typeof text === "object" && text !== null)) {
    reading.passages.push({ text, source: "tool_args" });
  }
}

/** Models write broken JSON at times, which is then scanned as it is. */
function parsedArguments(json: string): unknown {
  const value = exceedsJsonDepth(json) ? undefined : parseOrUndefined(json);
  return value === undefined ? json : value;
}
