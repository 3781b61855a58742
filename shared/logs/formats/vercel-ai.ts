import { type Content, readBlocks, readData } from "../content.ts";
import { aside, jsonCall, mused, result, withCalls } from "../events.ts";
import { asObject, asText, isObject, type JsonObject, objectsOf } from "../json.ts";
import { joinStreams } from "../streams/join.ts";
import { vercelStream } from "../streams/vercel-ai.ts";
import type { LogEvent, Reader } from "../types.ts";

const DENIED = "The call was denied.";

/** Model messages wrap an output as `{type, value}`. Step results and UI parts do not. */
function readOutput(output: unknown): Content {
  const { type, value, reason, providerOptions: _, ...rest } = asObject(output);
  if (Object.keys(rest).length > 0) return readData(output);
  if (type === "execution-denied") return readData(reason ?? DENIED);
  if (type === "content") return readBlocks(value);
  return /^(?:error-)?(?:text|json)$/.test(asText(type)) ? readData(value) : readData(output);
}

/** A UI part holds a call and, once there is one, its result. */
function readInvocation(part: JsonObject): LogEvent[] {
  const tool = part.toolName ?? asText(part.type).replace(/^tool-/, "");
  const made = jsonCall(part.toolCallId, tool, part.input ?? part.args ?? part.rawInput);
  const output = part.state === "output-denied" ? DENIED : (part.output ?? part.result ?? part.errorText);
  const hasRun = output !== undefined || /^(?:result|output-)/.test(asText(part.state));
  return hasRun ? [made, result(part.toolCallId, tool, readData(output))] : [made];
}

function readPart(part: JsonObject): LogEvent[] | undefined {
  const { type, toolCallId, toolName, payload } = part;
  // Mastra moves a part's fields under `payload`.
  if (isObject(payload) && payload.toolCallId) return readPart({ ...payload, type, payload: undefined });
  if (type === "reasoning" && typeof (part.text ?? part.reasoning) === "string")
    return mused(part.text ?? part.reasoning);
  if (type === "tool-invocation") return readInvocation(asObject(part.toolInvocation));
  if (asText(type).startsWith("tool-approval-")) return [];
  if (type === "tool-call") return [jsonCall(toolCallId, toolName, part.input ?? part.args)];
  if (type === "tool-result" || type === "tool-error") {
    if (part.preliminary) return aside(part.output);
    return [
      result(toolCallId, toolName, readOutput(part.output ?? part.result ?? part.error ?? part.content)),
    ];
  }
  if (toolCallId === undefined || (toolName === undefined && !asText(type).startsWith("tool-")))
    return undefined;
  const isBareResult = type === undefined && part.state === undefined && "result" in part;
  return isBareResult ? [result(toolCallId, toolName, readData(part.result))] : readInvocation(part);
}

function holdsToolParts(value: unknown): boolean {
  return objectsOf(value).some((part) => part.toolCallId !== undefined || part.type === "tool-invocation");
}

/** One step of a run, or a provider's reply. A whole run's result is read through its steps or messages. */
function isStep(entry: JsonObject): boolean {
  const isRun = "steps" in entry || "messages" in entry || "prompt" in entry;
  const hasHistory = isObject(entry.response) && "messages" in entry.response && !("stepType" in entry);
  const isAnswer = "finishReason" in entry && Array.isArray(entry.content);
  return !isRun && !hasHistory && (isAnswer || [entry.content, entry.toolCalls].some(holdsToolParts));
}

export const vercelAi: Reader = {
  format: "vercel-ai",
  claims: (entry) => vercelStream.isFragment(entry) || holdsToolParts(entry.toolInvocations) || isStep(entry),
  prepare: (entries) => joinStreams(entries, vercelStream),
  read(entry, nested) {
    if (vercelStream.isFragment(entry)) return readPart(entry) ?? [];
    const body = entry.parts ?? entry.content ?? entry.text;
    const events = nested.content(entry.role ?? "assistant", body);
    if (holdsToolParts(body)) return events;
    const beside = [entry.toolInvocations, entry.toolCalls, entry.toolResults].flatMap(objectsOf);
    return withCalls(
      events,
      beside.flatMap((part) => readPart(part) ?? nested.entry(part)),
    );
  },
  readPart,
};
