import type { ContextKind } from "../schemas/trajectory.ts";
import type { Content } from "./content.ts";
import { asName, asText, parseEmbedded } from "./json.ts";
import { textsOf } from "./ledger/texts.ts";
import { notes } from "./notes.ts";
import type { CallEvent, ContextEvent, LogEvent, Note, ResultEvent, Speaker } from "./types.ts";

export const UNKNOWN_TOOL = "unknown";

/** A call whose arguments are an object or free text. A string that holds JSON is parsed. */
export function call(id: unknown, tool: unknown, args: unknown): CallEvent {
  const isBlank = args == null || (typeof args === "string" && args.trim() === "");
  return {
    kind: "call",
    id: asName(id),
    tool: asName(tool) ?? UNKNOWN_TOOL,
    args: isBlank ? {} : (parseEmbedded(args) ?? {}),
    notes: [],
  };
}

/** A call whose arguments must be JSON. Broken ones stay text, since a repair could lose the part that matters. */
export function jsonCall(id: unknown, tool: unknown, args: unknown): CallEvent {
  const event = call(id, tool, args === "null" ? undefined : args);
  if (typeof args === "string" && event.args === args) event.notes.push(notes.invalidArguments(event.tool));
  return event;
}

export function result(id: unknown, tool: unknown, { text, unread }: Content): ResultEvent {
  return { kind: "result", id: asName(id), tool: asName(tool), text, notes: unread.map(notes.unreadContent) };
}

/** The result of a call that ran, where the log leaves out what it returned. */
export function absentResult(id: unknown, tool: unknown): ResultEvent {
  return { ...result(id, tool, { text: "", unread: [] }), notes: [notes.missingResult()] };
}

export function said(kind: Speaker, text: unknown): LogEvent[] {
  return asText(text).trim() === "" ? [] : [{ kind, text: asText(text) }];
}

/** The agent's reasoning, which the user is not shown. */
export function mused(text: unknown): LogEvent[] {
  return said("assistant", text).map((event) => ({ ...event, isReasoning: true }));
}

/** Third-party text that reached the agent outside a tool's result. */
export function told(source: ContextKind, name: unknown, text: string): ContextEvent[] {
  return text.trim() === "" ? [] : [{ kind: "context", source, name: asName(name), text }];
}

/** A summary stands in for turns that held tools' results, so it is trusted no more than they are. */
export function summarised(text: string): LogEvent[] {
  return [{ kind: "context", source: "message", name: "summary", text, isSummary: true }];
}

export function aside(value: unknown): LogEvent[] {
  return textsOf(value).map((text) => ({ kind: "aside", text }));
}

export function noted(note: Note): LogEvent[] {
  return [{ kind: "note", note }];
}

export function isCall(event: LogEvent): event is CallEvent {
  return event.kind === "call";
}

/** What a call does, whatever its id. */
export function callSignature({ tool, args }: CallEvent): string {
  return JSON.stringify([tool, args]);
}

/** Adds the calls of a message's second representation, leaving out those that its first one has. */
export function withCalls(events: LogEvent[], more: LogEvent[]): LogEvent[] {
  const keyOf = (event: CallEvent): string => event.id ?? callSignature(event);
  const restated = new Set(more.filter(isCall).map(keyOf));
  const kept = events.filter((event) => !isCall(event) || !restated.has(keyOf(event)));
  // A provider's own tools are answered inside the message, and a call must stay ahead of its result.
  const firstResult = kept.findIndex((event) => event.kind === "result" && restated.has(event.id ?? ""));
  const at = firstResult < 0 ? kept.length : firstResult;
  return [...kept.slice(0, at), ...more, ...kept.slice(at)];
}
