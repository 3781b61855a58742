import { readData } from "../content.ts";
import { aside, noted, told } from "../events.ts";
import { asObject, asText, type JsonObject } from "../json.ts";
import { proseOf } from "../ledger/texts.ts";
import { notes } from "../notes.ts";
import type { LogEvent, Nested } from "../types.ts";

const INSTRUCTIONS = /memory|skill|instructions|hook|agent_listing|reminder|output_style/;

/** Text in the user's role that a person did not send: the harness's own, a channel's or a teammate's. */
export function disowned(events: LogEvent[], line: JsonObject): LogEvent[] {
  const origin = asText(asObject(line.origin).kind);
  const isSent = origin !== "" && origin !== "human";
  if (!isSent && !line.isMeta && !line.isSynthetic && !line.isCompactSummary) return events;
  const kind = isSent || line.isCompactSummary ? "message" : "instructions";
  return events.flatMap((event) =>
    event.kind === "user" ? told(kind, origin || "harness", event.text) : event,
  );
}

function readAttachment(attachment: JsonObject, nested: Nested): LogEvent[] {
  const type = asText(attachment.type);
  if (type === "queued_command") return disowned(nested.content("user", attachment.prompt), attachment);
  const kind = INSTRUCTIONS.test(type) ? "instructions" : /team|message/.test(type) ? "message" : "document";
  const name = attachment.path ?? attachment.filename ?? type;
  const format = asText(asObject(attachment.content).type);
  if (/^(?:image|pdf)$/.test(format)) return noted(notes.unreadContent(`an attached file (${format})`));
  const text = proseOf(attachment);
  if (type === "file" && text === "") return noted(notes.unreadContent("a file that the user attached"));
  return [
    ...told(kind, name, text),
    ...readData(attachment).unread.flatMap((what) => noted(notes.unreadContent(what))),
  ];
}

/** The lines of a transcript that are not a turn. */
export function readOtherLine(line: JsonObject, nested: Nested): LogEvent[] {
  if (line.type === "attachment") return readAttachment(asObject(line.attachment), nested);
  if (line.subtype === "local_command")
    return disowned(nested.content("user", line.content), { isMeta: true });
  if (line.type === "progress" && JSON.stringify(line).includes('"type":"tool_use"'))
    return noted(notes.unreadContent("the calls of a sub-agent, which has a transcript of its own"));
  // These are for the person at the terminal. What reaches the model of them is a turn or an attachment too.
  if (line.type === "progress") return asObject(line.data).type === "agent_progress" ? [] : aside(line.data);
  return aside([line.content, line.summary, line.hookInfos]);
}
