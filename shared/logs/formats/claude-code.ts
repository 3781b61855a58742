import { readUserText } from "../harness.ts";
import { asName, asObject, asText, field, isObject, type JsonObject } from "../json.ts";
import { notes } from "../notes.ts";
import type { Entry, LogEvent, Nested, Reader, ResultEvent } from "../types.ts";
import { disowned, readOtherLine } from "./claude-code-lines.ts";

const BOOKKEEPING =
  /^(?:summary|file-history-snapshot|queue-operation|attachment|progress|system|result|stream_event)$/;
/** The harness's own orders in the result of a denied call. Only these exact words go, so nothing can hide among them. */
const DENIAL_ORDERS = [
  " STOP what you are doing and wait for the user to tell you how to proceed.",
  "\n\nNote: The user's next message may contain a correction or preference. Pay close attention — if they explain what went wrong or how they'd prefer you to work, consider saving that to memory for future sessions.",
];

function isTurn(line: JsonObject): boolean {
  return (
    (line.type === "user" || line.type === "assistant") && isObject(line.message) && "content" in line.message
  );
}

function isSubAgent(line: JsonObject): boolean {
  return Boolean(line.isSidechain || line.parent_tool_use_id);
}

/**
 * A page can forge a reminder, so one is taken out of a result only on proof that the harness added it:
 * the line's own copy of the result has the text before the reminder, and no reminder.
 */
function withoutReminder(text: string, copy: unknown): string {
  const start = text.indexOf("<system-reminder>");
  if (start < 0 || copy === undefined || !text.trimEnd().endsWith("</system-reminder>")) return text;
  const kept = text.slice(0, start).trimEnd();
  const lastLine = kept.slice(kept.lastIndexOf("\n") + 1).replace(/^\s*\d+(?:→|\t|$)/, "");
  const original = JSON.stringify(copy);
  const isAdded =
    original.includes(JSON.stringify(lastLine).slice(1, -1)) && !original.includes("system-reminder");
  return kept !== "" && isAdded ? kept : text;
}

function readResult(event: ResultEvent, line: JsonObject): LogEvent[] {
  const isDenial = event.text.startsWith("The user doesn't want to");
  const whole = isDenial
    ? DENIAL_ORDERS.reduce((rest, order) => rest.replace(order, ""), event.text)
    : event.text;
  const text = withoutReminder(whole, field(line, "toolUseResult"));
  const saved = text.startsWith("<persisted-output>")
    ? [notes.unreadContent("the rest of an output that was saved to a file")]
    : [];
  return [
    { ...event, text, notes: [...event.notes, ...saved] },
    ...disowned(readUserText(whole.slice(text.length)), { isMeta: true }),
    { kind: "parted", text: event.text },
  ];
}

function readTurn(line: JsonObject, nested: Nested): LogEvent[] {
  return disowned(nested.content(line.type, asObject(line.message).content), line).flatMap((event) => {
    // A sub-agent's prompt is read as the arguments of the call that started it.
    if (event.kind === "user" && line.isDelegated) return [];
    return event.kind === "result" ? readResult(event, line) : event;
  });
}

/** Drops repeated lines, marks where another session starts, and mutes the prompts that an agent gave its sub-agents. */
function prepare(entries: Entry[]): Entry[] {
  const hasMainAgent = entries.some(({ value }) => isTurn(value) && !isSubAgent(value));
  const seen = new Set<unknown>();
  let session: unknown;
  return entries.flatMap(({ value: line, index }) => {
    if (line.uuid && seen.has(line.uuid)) return [];
    if (line.uuid) seen.add(line.uuid);
    if (!isTurn(line) && line.type !== "attachment") return { value: line, index };
    // A resumed session has a new id, but its first line follows on from the old one.
    const opensSession =
      field(line, "sessionId") !== session && !isSubAgent(line) && !seen.has(line.parentUuid);
    if (!isSubAgent(line)) session = field(line, "sessionId");
    return {
      value: { ...line, opensSession, isDelegated: hasMainAgent && isSubAgent(line) },
      index,
    };
  });
}

export const claudeCode: Reader = {
  format: "claude-code",
  claims: (line) =>
    isTurn(line) ||
    (BOOKKEEPING.test(asText(line.type)) &&
      Boolean(field(line, "sessionId") ?? line.leafUuid ?? line.messageId)),
  prepare,
  read(line, nested) {
    const events = isTurn(line) ? readTurn(line, nested) : readOtherLine(line, nested);
    return line.opensSession
      ? [{ kind: "new-session", id: asName(field(line, "sessionId")) }, ...events]
      : events;
  },
};
