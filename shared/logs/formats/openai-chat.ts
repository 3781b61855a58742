import { readCitations } from "../attachments.ts";
import { readBlocks } from "../content.ts";
import { call, jsonCall, mused, result, said, withCalls } from "../events.ts";
import { asObject, field, isObject, type JsonObject, objectsOf } from "../json.ts";
import { joinStreams } from "../streams/join.ts";
import { chatStream } from "../streams/openai-chat.ts";
import type { CallEvent, LogEvent, Nested, Reader } from "../types.ts";

/** A message's `tool_calls`, or its legacy `function_call`. Some loggers leave out the `function` wrapper. */
export function readChatCalls(message: JsonObject): CallEvent[] {
  const toolCalls = objectsOf(field(message, "toolCalls"));
  return (toolCalls.length > 0 ? toolCalls : objectsOf(message.function_call)).map((toolCall) => {
    if (isObject(toolCall.custom)) return call(toolCall.id, toolCall.custom.name, toolCall.custom.input);
    const body = asObject(toolCall.function ?? toolCall);
    return jsonCall(toolCall.id, body.name, body.arguments ?? body.input ?? body.parameters);
  });
}

function isResult(message: JsonObject): boolean {
  if (message.role !== "tool" && message.role !== "function") return false;
  const wrapsOtherResults = objectsOf(message.content).some(
    (part) => part.toolCallId ?? part.tool_use_id ?? part.toolResult,
  );
  return !wrapsOtherResults && !("parts" in message);
}

function readMessage(message: JsonObject, nested: Nested): LogEvent[] {
  if (isResult(message)) {
    const id =
      field(message, "toolCallId") ??
      (Array.isArray(message.tool_call_ids) ? message.tool_call_ids[0] : undefined);
    return [
      result(
        id,
        message.name ?? message.tool_name,
        readBlocks(message.content ?? message.output ?? message.result),
      ),
    ];
  }
  const reasoning = mused(message.reasoning_content ?? message.reasoning ?? message.thinking);
  return withCalls(
    [
      ...reasoning,
      ...nested.content(message.role ?? "assistant", message.content),
      ...said("assistant", message.refusal),
      ...readCitations(message),
    ],
    readChatCalls(message),
  );
}

export const openAiChat: Reader = {
  format: "openai-chat",
  claims: (entry) =>
    isResult(entry) ||
    objectsOf(entry.choices).some((choice) => isObject(choice.message ?? choice.delta)) ||
    (entry.role === "assistant" && objectsOf(field(entry, "toolCalls") ?? entry.function_call).length > 0) ||
    (typeof entry.content !== "object" &&
      !("messages" in entry) &&
      objectsOf(entry.tool_calls).some((toolCall) => isObject(toolCall.function))),
  prepare: (entries) => joinStreams(entries, chatStream),
  read(entry, nested) {
    const messages = entry.choices
      ? objectsOf(entry.choices).map((choice) => asObject(choice.message))
      : [entry];
    return messages.flatMap((message) => readMessage(message, nested));
  },
};
