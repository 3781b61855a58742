import { defined } from "../definitions.ts";
import { aside, summarised } from "../events.ts";
import { readSystemText } from "../harness.ts";
import { asName, asObject, asText, isObject, type JsonObject, parseEmbedded } from "../json.ts";
import type { Entry, LogEvent, Reader } from "../types.ts";
import { readItem, typeOfItem } from "./codex-items.ts";

const ROLLOUT_LINE = /^(?:session_meta|turn_context|response_item|event_msg|compacted|world_state)$/;
const EXEC_EVENT =
  /^(?:thread\.started|turn\.(?:started|completed|failed)|item\.(?:started|updated|completed))$/;
/** The response items that say what these completed items say. */
const SPOKEN_AS = new Map([
  ["user_message", "user"],
  ["agent_message", "assistant"],
  ["plan", "assistant"],
  ["reasoning", "reasoning"],
]);

/** The shell tool's output is sometimes JSON that wraps the text with an exit code. */
function unwrapOutput(event: LogEvent): LogEvent {
  if (event.kind !== "result") return event;
  const { output, metadata, ...rest } = asObject(parseEmbedded(event.text));
  const isWrapper = isObject(metadata) && Object.values(metadata).every((value) => typeof value === "number");
  return typeof output === "string" && isWrapper && Object.keys(rest).length === 0
    ? { ...event, text: output }
    : event;
}

/** Keeps each item's last event, in the place of its first. Ids start again with each turn. */
function lastEventOfEachItem(entries: Entry[]): Entry[] {
  const kept = new Map<unknown, Entry>();
  let turn = 0;
  for (const entry of entries) {
    const type = asText(entry.value.type);
    if (type === "turn.started" || type === "thread.started") turn++;
    const key = type.startsWith("item.") ? `${turn} ${asObject(entry.value.item).id}` : entry;
    kept.set(key, { value: entry.value, index: kept.get(key)?.index ?? entry.index });
  }
  return [...kept.values()];
}

/**
 * A rollout's events repeat its response items for the display, but some rollouts have only the events.
 * An event about a call whose output is a response item is marked, since the model read only that output.
 */
function markRepeats(entries: Entry[]): Entry[] {
  const items = entries.flatMap(({ value }) =>
    value.type === "response_item" ? [asObject(value.payload)] : [],
  );
  const spoken = new Set(items.map((item) => item.role ?? item.type));
  const answered = new Set<unknown>(
    items.flatMap((item) =>
      /_output$|^web_search_call$/.test(asText(item.type)) ? (item.call_id ?? item.id ?? []) : [],
    ),
  );
  const running = new Set<unknown>();
  return entries.flatMap((entry) => {
    const payload = asObject(entry.value.payload);
    if (entry.value.type === "response_item" && answered.has(payload.call_id)) {
      if (asText(payload.type).endsWith("_output")) running.delete(payload.call_id);
      else running.add(payload.call_id);
    }
    if (entry.value.type !== "event_msg") return entry;
    const item = asObject(payload.item);
    const speaker = SPOKEN_AS.get(typeOfItem(item));
    if (speaker) return spoken.has(speaker) ? [] : entry;
    const isInsideCall = running.size > 0 && (payload.call_id ?? item.id) !== undefined;
    const isDisplay = answered.has(payload.call_id ?? item.id) || isInsideCall;
    return { ...entry, value: { ...entry.value, isDisplay } };
  });
}

function openSession(line: JsonObject): LogEvent[] {
  const { id, base_instructions: base, dynamic_tools: tools } = asObject(line.payload);
  return [
    { kind: "new-session", id: asName(id ?? line.thread_id) },
    ...readSystemText(asText(asObject(base).text ?? base)),
    ...defined(tools),
  ];
}

export const codex: Reader = {
  format: "codex",
  claims: (line) =>
    (ROLLOUT_LINE.test(asText(line.type)) && "payload" in line) ||
    EXEC_EVENT.test(asText(line.type)) ||
    line.record_type === "state",
  prepare: (entries) => markRepeats(lastEventOfEachItem(entries)),
  read(line, nested) {
    const payload = asObject(line.payload);
    if (line.type === "session_meta" || line.type === "thread.started") return openSession(line);
    if (line.type === "response_item") return nested.entry(payload).map(unwrapOutput);
    if (line.type === "compacted") return summarised(asText(payload.message));
    if (line.isDisplay) return aside(payload);
    if (payload.type === "item_completed") return readItem(asObject(payload.item), true, nested);
    return isObject(line.item) ? readItem(line.item, line.type === "item.completed", nested) : [];
  },
};
