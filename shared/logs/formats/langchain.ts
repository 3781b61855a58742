import { readBlocks } from "../content.ts";
import { jsonCall, mused, result, withCalls } from "../events.ts";
import { asObject, asText, field, isObject, type JsonObject, objectsOf } from "../json.ts";
import { joinStreams, type Stream } from "../streams/join.ts";
import { joinCallFragments } from "../streams/openai-chat.ts";
import type { CallEvent, Entry, Reader } from "../types.ts";
import { readChatCalls } from "./openai-chat.ts";

const MESSAGE_TYPE = /^(human|ai|tool|system|function|chat|generic)(?:Message)?(Chunk)?$/i;

interface Message {
  role: string;
  isChunk: boolean;
  fields: JsonObject;
}

/** Unwraps the flat, the stored and the constructor encoding. */
function unwrap(entry: JsonObject): Message | undefined {
  const isConstructor = entry.lc === 1 && Array.isArray(entry.id);
  const type = isConstructor ? (entry.id as unknown[]).at(-1) : entry.type;
  const fields = asObject(isConstructor ? entry.kwargs : isObject(entry.data) ? entry.data : entry);
  const [, role, chunk] = MESSAGE_TYPE.exec(asText(type)) ?? [];
  if (role && ["content", "content_blocks", "tool_calls"].some((key) => key in fields)) {
    return {
      role: /chat|generic/i.test(role) ? asText(fields.role) : role.toLowerCase(),
      isChunk: Boolean(chunk),
      fields,
    };
  }
  const hasParsedCalls =
    entry.role !== undefined &&
    objectsOf(field(entry, "toolCalls")).some((made) => "args" in made && "name" in made);
  return hasParsedCalls ? { role: "ai", isChunk: false, fields } : undefined;
}

function readCall(made: JsonObject): CallEvent {
  return isObject(made.function)
    ? jsonCall(made.id, made.function.name, made.function.arguments)
    : jsonCall(made.id, made.name, made.args);
}

/** A streamed chunk also holds its fragment as a half-parsed `tool_calls`, which must not be read. */
const chunkStream: Stream = {
  isFragment(entry) {
    const message = unwrap(entry);
    return message?.role === "ai" && message.isChunk && !isWhole(message.fields);
  },
  opensReply: (chunk, previous) => unwrap(chunk)?.fields.id !== unwrap(previous)?.fields.id,
  join(chunks) {
    const all = chunks.map((chunk) => unwrap(chunk)?.fields ?? {});
    const content = all.flatMap(({ content }) =>
      typeof content === "string" ? content : objectsOf(content).map((block) => asText(block.text)),
    );
    const fragments = all.flatMap((fields) => objectsOf(fields.tool_call_chunks));
    return [
      {
        type: "ai",
        id: all[0]?.id,
        content: content.join(""),
        tool_calls: joinCallFragments(fragments, "args"),
      },
    ];
  },
};

/** A chunk that was built from whole calls has no fragments to join. */
function isWhole(fields: JsonObject): boolean {
  return objectsOf(fields.tool_calls).length > 0 && objectsOf(fields.tool_call_chunks).length === 0;
}

/** State snapshots repeat messages under the same id. The last version stands, in the place of the first. */
function withoutRepeats(entries: Entry[]): Entry[] {
  const byId = new Map<unknown, Entry>();
  for (const entry of entries) {
    const message = unwrap(entry.value);
    const calls = objectsOf(message?.fields.tool_calls).map((made) => made.id);
    const key = message?.fields.id
      ? JSON.stringify([message.fields.id, message.fields.content, calls])
      : entry;
    byId.set(key, { value: entry.value, index: byId.get(key)?.index ?? entry.index });
  }
  return [...byId.values()];
}

export const langChain: Reader = {
  format: "langchain",
  claims: (entry) => unwrap(entry) !== undefined,
  prepare: (entries) => withoutRepeats(joinStreams(entries, chunkStream)),
  read(entry, nested) {
    const { role, fields = {} } = unwrap(entry) ?? {};
    const content = fields.content ?? fields.content_blocks;
    if (role === "tool" || role === "function")
      return [result(field(fields, "toolCallId"), fields.name, readBlocks(content))];
    const extras = asObject(fields.additional_kwargs);
    const parsed = [field(fields, "toolCalls"), fields.invalid_tool_calls].flatMap(objectsOf).map(readCall);
    const spoken = [...mused(extras.reasoning_content), ...nested.content(role, content)];
    return withCalls(spoken, parsed.length > 0 ? parsed : readChatCalls(extras));
  },
  readPart(block) {
    if (/^(?:invalid_|server_)?tool_call$/.test(asText(block.type)) && "args" in block)
      return [readCall(block)];
    if (block.type !== "server_tool_call_result") return undefined;
    return [result(field(block, "toolCallId"), block.name, readBlocks(block.output))];
  },
};
