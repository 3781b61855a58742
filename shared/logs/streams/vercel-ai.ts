import { asText, type JsonObject } from "../json.ts";
import { append, type Stream, slot } from "./join.ts";

const CHUNK =
  /^(?:(?:text|reasoning)-(?:start|delta|end)|tool-(?:input|output)-[a-z]+|tool-call-(?:delta|streaming-start))$/;
const WHOLE_PART = /^tool-(?:call|result|error)$/;

/** Chunks of `fullStream` and of a UI message stream, joined into the parts of a UI message. */
export const vercelStream: Stream = {
  isFragment: (value) => CHUNK.test(asText(value.type)) || WHOLE_PART.test(asText(value.type)),
  opensReply: (chunk, previous) =>
    /^tool-(?:result|error)$/.test(asText(previous.type)) && !WHOLE_PART.test(asText(chunk.type)),
  join(chunks) {
    if (!chunks.some((chunk) => CHUNK.test(asText(chunk.type)))) return chunks;
    const parts = new Map<unknown, JsonObject>();
    let text: JsonObject | undefined;
    for (const chunk of chunks) {
      const type = asText(chunk.type);
      if (!type.startsWith("tool-")) {
        const kind = type.startsWith("reasoning") ? "reasoning" : "text";
        if (text?.type !== kind) text = { type: kind, text: "" };
        parts.set(text, text);
        append(text, "text", chunk.delta ?? chunk.text ?? chunk.textDelta);
        continue;
      }
      text = undefined;
      const toolCallId = chunk.toolCallId ?? chunk.id;
      const part = Object.assign(slot(parts, toolCallId), { type: "dynamic-tool", toolCallId }) as JsonObject;
      part.toolName ??= chunk.toolName;
      append(part, "rawInput", chunk.inputTextDelta ?? chunk.argsTextDelta ?? chunk.delta);
      part.input = chunk.input ?? chunk.args ?? part.input;
      if (!/result|error|output/.test(type)) continue;
      part.state = type.endsWith("denied") ? "output-denied" : "output-available";
      part.output = chunk.output ?? chunk.result ?? chunk.errorText ?? chunk.error;
    }
    return [{ role: "assistant", parts: [...parts.values()] }];
  },
};
