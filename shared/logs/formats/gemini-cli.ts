import { readBlocks } from "../content.ts";
import { absentResult, aside, jsonCall, mused, result, withCalls } from "../events.ts";
import { asName, asObject, asText, isObject, type JsonObject, objectsOf } from "../json.ts";
import { proseOf } from "../ledger/texts.ts";
import type { Entry, LogEvent, Nested, Reader } from "../types.ts";

const NOTICE = /^(?:info|error|warning)$/;

function isHeader(line: JsonObject): boolean {
  return "sessionId" in line && "projectHash" in line && !("messages" in line);
}

function isMessage(line: JsonObject): boolean {
  if (line.type === "gemini") return "content" in line || "toolCalls" in line;
  const isKnown = line.type === "user" || NOTICE.test(asText(line.type));
  return isKnown && ["id", "timestamp", "content"].every((key) => key in line) && !("role" in line);
}

/** A message is written again each time that it grows. Its versions add up, in the place of the first. */
function prepare(entries: Entry[]): Entry[] {
  const kept = new Map<unknown, Entry>();
  let session = 0;
  for (const entry of entries) {
    if (isHeader(entry.value)) session++;
    for (const line of [entry.value, ...objectsOf(asObject(entry.value.$set).messages)]) {
      const key = isMessage(line) && line.id != null ? `${session} ${line.id}` : {};
      const earlier = kept.get(key);
      kept.set(
        key,
        earlier ? { ...earlier, value: { ...earlier.value, ...line } } : { ...entry, value: line },
      );
    }
  }
  return [...kept.values()];
}

/** A result is the parts that went to the model: a function response, and any files after it. */
function readResult(made: JsonObject, nested: Nested): LogEvent[] {
  if (made.result == null) return made.status === "success" ? [absentResult(made.id, made.name)] : [];
  const parts: unknown[] = Array.isArray(made.result) ? made.result : [made.result];
  return parts.flatMap((part) => {
    const isResponse = isObject(asObject(part).functionResponse);
    const events = isResponse
      ? nested.content("tool", [part])
      : [result(made.id, made.name, readBlocks(part))];
    return events.map((event) => (event.kind === "result" ? { ...event, id: asName(made.id) } : event));
  });
}

function readReply(message: JsonObject, nested: Nested): LogEvent[] {
  const toolCalls = objectsOf(message.toolCalls);
  const thoughts = objectsOf(message.thoughts).flatMap(({ subject, description }) =>
    mused([subject, description].filter(asText).join(": ")),
  );
  const calls = toolCalls.map((made) => jsonCall(made.id, made.name, made.args));
  return [
    ...withCalls([...thoughts, ...nested.content("assistant", message.content)], calls),
    ...toolCalls.flatMap((made) => readResult(made, nested)),
  ];
}

/** The files that a user names with @ follow the prompt, as parts of the same message. */
function readPrompt({ content }: JsonObject, nested: Nested): LogEvent[] {
  const parts = objectsOf(content);
  const files = parts.findIndex(({ text }) => asText(text).includes("--- Content from referenced files ---"));
  if (files < 0) return nested.content("user", content);
  const texts = parts.slice(files).map(({ text }) => asText(text));
  const others = parts.filter(({ text }, at) => at < files || text === undefined);
  return nested.content("user", [...others, texts.join("")]);
}

/** A patch rewrites the history, as when old output is masked. What the agent read before stays read. */
function readPatch({ updates }: JsonObject, nested: Nested): LogEvent[] {
  return objectsOf(updates).flatMap(({ content, toolCalls }) => [
    ...nested.content("user", content).filter((event) => event.kind === "result" && event.id !== undefined),
    ...objectsOf(toolCalls).flatMap((made) => readResult(made, nested)),
  ]);
}

export const geminiCli: Reader = {
  format: "gemini-cli",
  claims: (line) =>
    isHeader(line) || isMessage(line) || isObject(line.$set ?? line.$patch) || "$rewindTo" in line,
  prepare,
  read(line, nested) {
    if (isHeader(line)) return [{ kind: "new-session", id: asName(line.sessionId) }, ...aside(line.summary)];
    if (line.type === "gemini") return readReply(line, nested);
    if (line.type === "user") return readPrompt(line, nested);
    if (isObject(line.$patch)) return readPatch(line.$patch, nested);
    // Notices and the session's title are for the person at the terminal.
    return aside(proseOf(line.content ?? asObject(line.$set).summary));
  },
};
