import { asObject, asText, type JsonObject } from "../json.ts";
import type { Entry } from "../types.ts";

/** Requests that bring a server's text to the model. Each is a step. */
export const STEP_METHOD = /^(?:tools\/call|resources\/read|prompts\/get)$/;
export const SERVER_METHOD = /^(?:sampling|elicitation|roots)\//;

export function isFrame(entry: JsonObject): boolean {
  if (entry.jsonrpc !== undefined || (STEP_METHOD.test(asText(entry.method)) && "params" in entry))
    return true;
  if (asObject(entry.request).method === "tools/call" && !("jsonrpc" in asObject(entry.response)))
    return true;
  return (
    Array.isArray(asObject(entry.result).content) &&
    entry.type === undefined &&
    entry.toolCallId === undefined
  );
}

/** Each side numbers its own requests, so an id can be open twice. The reply's shape then tells whose it is. */
function takeRequest(open: JsonObject[], reply: JsonObject): JsonObject | undefined {
  const body = asObject(reply.result);
  const isFromClient = "role" in body || "action" in body || "roots" in body;
  const wanted = isFromClient
    ? SERVER_METHOD
    : Object.keys(body).length === 0 && !reply.error
      ? /^ping$/
      : STEP_METHOD;
  const at = open.findIndex((request) => wanted.test(asText(request.method)));
  return open.splice(at, 1)[0];
}

/** Some recorders keep a request and its bare result in one record. This gives back the two frames. */
export function splitRecord(entry: Entry): Entry[] {
  const { value: record, index } = entry;
  if (!isFrame(record) || !(record.request ?? record.method)) return [entry];
  const request = { jsonrpc: "2.0", ...asObject(record.request ?? record) } as JsonObject;
  const reply = asObject(record.response ?? record);
  const body = reply.result ?? (reply.error ? undefined : record.response);
  if (body == null && reply.error == null) return [{ value: request, index }];
  return [request, { jsonrpc: "2.0", id: request.id, result: body, error: reply.error }].map((value) => ({
    value,
    index,
  }));
}

/** Gives each reply the request that it answers, as `answers`. A task's result answers the call that began the task. */
export function linkReplies(entries: Entry[]): Entry[] {
  const openById = new Map<unknown, JsonObject[]>();
  const callByTask = new Map<unknown, JsonObject>();
  return entries.flatMap(({ value: frame, index }) => {
    if (!isFrame(frame)) return { value: frame, index };
    const open = openById.get(frame.id) ?? [];
    if (frame.method) {
      if (!asText(frame.method).startsWith("notifications/"))
        openById.set(frame.id, [...open.slice(-15), frame]);
      return { value: frame, index };
    }
    const request = takeRequest(open, frame);
    const body = asObject(frame.result);
    const task = body.resultType === "task" ? body : asObject(body.task);
    if (request?.method === "tools/call" && task.taskId !== undefined && !("content" in body)) {
      callByTask.set(task.taskId, request);
      return { value: { ...frame, answers: { method: "tasks/create" } }, index };
    }
    const outcome = request?.method === "tasks/get" ? (body.result ?? body.error) : undefined;
    if (outcome === undefined && request?.method !== "tasks/result")
      return { value: { ...frame, answers: request && { id: request.id, method: request.method } }, index };
    const began = callByTask.get(asObject(request?.params).taskId) ?? request;
    const answers = { id: began?.id, method: "tools/call" };
    return {
      value: { ...frame, result: outcome ?? frame.result, status: body.statusMessage, answers },
      index,
    };
  });
}
