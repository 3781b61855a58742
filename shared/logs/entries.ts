import { readAttachedFiles, readAttachedPart, readCitations } from "./attachments.ts";
import { mediaKind, readBlocks, textOfBlock } from "./content.ts";
import { mused, noted, result, said } from "./events.ts";
import { READERS } from "./formats/index.ts";
import { readSystemText, readUserText } from "./harness.ts";
import { asText, isObject, type JsonObject, quote } from "./json.ts";
import { notes } from "./notes.ts";
import type { Entry, LogEvent, LogFormat, Nested, Speaker } from "./types.ts";

const SPEAKERS = new Map<unknown, Speaker | "tool">([
  ...["user", "human"].map((role) => [role, "user"] as const),
  ...["assistant", "ai", "model", "agent"].map((role) => [role, "assistant"] as const),
  ...["system", "developer"].map((role) => [role, "system"] as const),
  ...["tool", "function", "ipython"].map((role) => [role, "tool"] as const),
]);
const TOOL_TRAFFIC = /tool[_-]?(?:call|use|invocation|result)|function[_-]?(?:call|response)/i;
/** Blocks that are no call and no result. Any text in one is still accounted for. */
const INERT_PART =
  /^(?:refusal|redacted[_-]|step-start|source|data-|fallback|tool_(?:addition|removal)|cachePoint|thought|citationsContent)/;

function speakerOf(role: unknown): Speaker | "tool" | undefined {
  return SPEAKERS.get(asText(role).trim().toLowerCase());
}

function stamped(events: LogEvent[], format: LogFormat): LogEvent[] {
  return events.map((event) => ({ ...event, format }));
}

/** Ties a lone result to the entry or block that it came in, whose other text is then read with it. */
function heldBy(holder: JsonObject, events: LogEvent[]): LogEvent[] {
  const isLone =
    events.filter(({ kind }) => kind === "result" || kind === "user" || kind === "assistant").length === 1;
  return isLone ? events.map((event) => (event.kind === "result" ? { ...event, holder } : event)) : events;
}

function readToolPart(part: unknown): LogEvent[] | undefined {
  if (!isObject(part)) return undefined;
  for (const { readPart, format } of READERS) {
    const events = readPart?.(part);
    if (events) return heldBy(part, stamped(events, format));
  }
  return undefined;
}

function readSpeech(speaker: Speaker, text: string): LogEvent[] {
  if (speaker === "assistant") return said(speaker, text);
  return speaker === "user" ? readUserText(text) : readSystemText(text);
}

function readSpokenPart(speaker: Speaker, part: unknown): LogEvent[] {
  if (!isObject(part)) return typeof part === "string" ? readSpeech(speaker, part) : [];
  const text = textOfBlock(part) ?? (speaker === "assistant" ? part.refusal : undefined);
  if (speaker === "assistant" && (part.thought === true || part.type === "reasoning_text"))
    return mused(text);
  if (typeof text === "string") return [...readCitations(part), ...readSpeech(speaker, text)];
  // A picture that the agent made is nothing that it was told.
  if (speaker === "assistant" && mediaKind(part)) return [];
  const attached = readAttachedPart(part);
  if (attached) return attached;
  const kind = asText(part.type) || Object.keys(part).find((key) => part[key] != null);
  return !kind || INERT_PART.test(kind) ? [] : noted(notes.unreadEntry(`a ${quote(kind)} block`));
}

function readContent(role: unknown, content: unknown): LogEvent[] {
  const speaker = speakerOf(role);
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  if (!speaker) {
    const unread = noted(notes.unreadEntry(`a message with the role ${quote(asText(role))}`));
    return parts.flatMap((part) => readToolPart(part) ?? unread);
  }
  if (speaker === "system") return parts.flatMap((part) => readSpokenPart(speaker, part));
  if (speaker !== "tool") return parts.flatMap((part) => readToolPart(part) ?? readSpokenPart(speaker, part));
  if (!parts.some(readToolPart)) return [result(undefined, undefined, readBlocks(content))];
  return parts.flatMap((part) => readToolPart(part) ?? [result(undefined, undefined, readBlocks(part))]);
}

function isMessage(value: JsonObject): boolean {
  return speakerOf(value.role) !== undefined && ("content" in value || "parts" in value);
}

/** The key or type that suggests a tool call or a result, in an object that no reader knows. */
function toolTrafficMark(value: JsonObject): string | undefined {
  if (TOOL_TRAFFIC.test(asText(value.type))) return asText(value.type);
  return Object.keys(value).find(
    (key) => TOOL_TRAFFIC.test(key) && Object.keys(Object(value[key])).length > 0,
  );
}

function readEntry(value: JsonObject): LogEvent[] {
  const reader = READERS.find(({ claims }) => claims(value));
  if (reader) return stamped(reader.read(value, NESTED), reader.format);
  if (isMessage(value)) {
    const events = readContent(value.role, value.parts ?? value.content);
    const mark = events.some(({ kind }) => kind === "call" || kind === "result")
      ? undefined
      : toolTrafficMark(value);
    return mark ? [...events, ...noted(notes.unreadEntry(`a message's ${quote(mark)}`))] : events;
  }
  const events = readToolPart(value);
  if (events) return events;
  if (value.role === undefined && textOfBlock(value) !== undefined)
    return said("assistant", textOfBlock(value));
  const mark =
    toolTrafficMark(value) ?? ["role", "content", "output", "result"].find((key) => value[key] != null);
  return mark ? noted(notes.unreadEntry(`an entry with ${quote(mark)}`)) : [];
}

const NESTED: Nested = { content: readContent, entry: readEntry };

/** Whether a value is a message, item, frame or line of some known format. */
export function isEntry(value: JsonObject): boolean {
  if (isMessage(value) || READERS.some(({ claims }) => claims(value))) return true;
  return readToolPart(value)?.some(({ kind }) => kind === "call" || kind === "result") ?? false;
}

/** Reads a list of entries. Each goes to the reader that knows it, since real logs mix formats. */
export function readEntries(entries: Entry[]): LogEvent[] {
  const prepared = READERS.reduce(
    (list, { prepare, claims }) =>
      prepare && list.some(({ value }) => claims(value)) ? prepare(list) : list,
    entries,
  );
  return prepared.flatMap(({ value, index }) => {
    const events = heldBy(value, [...readEntry(value), ...readAttachedFiles(value), ...readCitations(value)]);
    return events.map((event) => ({ ...event, index }));
  });
}
