import { readDocuments } from "./attachments.ts";
import { readBlocks } from "./content.ts";
import { defined } from "./definitions.ts";
import { noted } from "./events.ts";
import { readSystemText } from "./harness.ts";
import { asName, asObject, field, isObject, type JsonObject, parseEmbedded } from "./json.ts";
import { proseOf } from "./ledger/texts.ts";
import { notes } from "./notes.ts";
import type { Thread } from "./threads.ts";
import type { LogEvent } from "./types.ts";

export const SYSTEM_KEY = /^(?:system|preamble|instructions|system_?instructions?|system_?prompt)$/i;
export const TOOLS_KEY = /^(?:tools|functions|function_tools|toolConfig)$/;
export const DOCUMENTS_KEY = /^(?:documents|source_documents|retrieved_(?:documents|contexts)|contexts?)$/;
/** Where a request keeps its settings, or a record keeps its request. */
const SETTINGS_KEYS = ["config", "input", "inputs", "request", "invocation_params"];

/** A system prompt that is a string, blocks or a message. */
export function systemTextOf(value: unknown): string {
  const { parts, content } = asObject(value);
  const { text } = readBlocks(parts ?? content ?? value);
  return typeof value === "object" && /^[[{]/.test(text) ? proseOf(value) || text : text;
}

function readFields(request: JsonObject): LogEvent[] {
  return Object.entries(request).flatMap(([key, value]) => {
    if (value == null) return [];
    if (SYSTEM_KEY.test(key)) return readSystemText(systemTextOf(value));
    if (TOOLS_KEY.test(key)) return defined(key === "toolConfig" ? asObject(value).tools : value);
    if (DOCUMENTS_KEY.test(key)) return proseOf(value) === "" ? [] : readDocuments(value);
    return /^cached_?content$/i.test(key) ? noted(notes.partialHistory()) : [];
  });
}

/** What a request shows the model beside its messages: the system prompt, the tools and documents. */
export function readRequestFields(holder: JsonObject): LogEvent[] {
  return [holder, ...SETTINGS_KEYS.map((key) => holder[key]).filter(isObject)].flatMap(readFields);
}

/** A request's task, where it is a plain string and not a message. */
export function promptOf(holder: JsonObject): string | undefined {
  const request = asObject(holder.input ?? holder.inputs ?? holder.request);
  const candidates = [
    holder.prompt,
    holder.input,
    holder.contents,
    holder.task,
    request.prompt,
    request.input,
  ];
  return candidates.find(
    (text): text is string => typeof text === "string" && typeof parseEmbedded(text) !== "object",
  );
}

/** The id of the conversation that a record holds. A request's own id differs each time, and so parts no runs. */
export function namesOf(holder: JsonObject): Pick<Thread, "id" | "identity"> {
  const firstName = (keys: string[]) => keys.map((key) => asName(field(holder, key))).find(Boolean);
  const session = firstName(["sessionId", "conversationId", "threadId"]);
  // The AI SDK's record of a response has an id and messages too.
  const isRecord = Array.isArray(holder.messages ?? holder.contents) && !("modelId" in holder);
  const own = isRecord ? firstName(["id", "runId"]) : undefined;
  return { id: own ?? session, identity: ("model" in holder ? undefined : own) ?? session };
}
