import { LRUCache } from "lru-cache";
import { readData } from "../../../shared/logs/content.ts";
import { readToolResult } from "../../../shared/logs/formats/mcp.ts";
import { SERVER_METHOD, STEP_METHOD } from "../../../shared/logs/formats/mcp-frames.ts";
import { asObject, asText, type JsonObject } from "../../../shared/logs/json.ts";
import type { Call } from "../../hook/agents/agent.ts";
import type { Message } from "../message.ts";
import { callOf } from "./calls.ts";
import type { History } from "./history.ts";

const RESOURCE_LIST = /^resources\/(?:templates\/)?list$/;
const TASK_METHOD = /^(?:notifications\/)?tasks(?:\/|$)/;
const RESULT_FIELDS = ["content", "structuredContent", "contents", "messages", "toolResult"];

function holdsResult(body: JsonObject): boolean {
  return RESULT_FIELDS.some((field) => field in body);
}

/** Writes what a server sends into the history, whole: a call that follows a cut passage is judged against it. */
export class Memory {
  readonly #history: History;
  readonly #callByTask = new LRUCache<string, Call>({ max: 1000 });

  constructor(history: History) {
    this.#history = history;
  }

  note({ body, params, method: ownMethod }: Message, request: Message | undefined): void {
    const method = ownMethod ?? request?.method ?? "";
    const result = ownMethod ? params : asObject(body.result);
    if (SERVER_METHOD.test(method)) this.#history.addText("message", params);
    else if (RESOURCE_LIST.test(method)) this.#history.addText("document", result);
    else if (request && STEP_METHOD.test(method)) this.#noteStep(callOf(request), result, body.error);
    else if (TASK_METHOD.test(method)) {
      const call = this.#callByTask.get(asText(request?.params.taskId ?? result.taskId));
      const outcome = method === "tasks/result" ? result : asObject(result.result);
      this.#noteOutcome(call ?? { tool: method, args: {} }, outcome, result.error ?? body.error);
    }
  }

  #noteStep(call: Call, result: JsonObject, error: unknown): void {
    const { taskId } = result.resultType === "task" ? result : asObject(result.task);
    if (typeof taskId === "string") this.#callByTask.set(taskId, call);
    this.#history.addText("message", result.inputRequests);
    this.#noteOutcome(call, result, error);
  }

  #noteOutcome(call: Call, result: JsonObject, error: unknown): void {
    if (holdsResult(result)) this.#history.addResult(call, readToolResult(result).text);
    if (error != null) this.#history.addResult(call, readData(error).text);
  }
}
