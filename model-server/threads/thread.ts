import { Worker } from "node:worker_threads";
import { messageOf } from "../../shared/message-of.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { Metrics } from "../observability/metrics.ts";
import { importScript } from "./import-script.ts";
import {
  type ThreadCall,
  type ThreadCalls,
  type ThreadFailure,
  type ThreadReply,
  transferable,
} from "./protocol.ts";
import { RuntimeGuard } from "./runtime-guard.ts";

export type CallThread = <Name extends keyof ThreadCalls>(
  name: Name,
  ...args: Parameters<ThreadCalls[Name]>
) => Promise<Awaited<ReturnType<ThreadCalls[Name]>>>;

// A runaway request ends one thread, not the process. The limits also make V8 collect sooner.
const HEAP_LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 };
const OPEN_TIMEOUT_MS = 300_000;

function revive({ message, stack, code, path }: ThreadFailure): Error {
  if (code) return new ApiError(code, message, path ? { path } : {});
  return Object.assign(new Error(message), { stack });
}

/** One inference thread, seen from the main thread. */
export class InferenceThread {
  /** Resolves with the cause, if the thread dies, hangs or is stopped. */
  readonly ended: Promise<string>;
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  readonly #guard = new RuntimeGuard();
  readonly #timeoutMs: number;
  readonly #metrics: Metrics;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #onReply: (reply: ThreadReply | Error) => void = () => {};
  #onEnd: (cause: string) => void = () => {};
  #death: ApiError | undefined;

  constructor(timeoutMs: number, metrics: Metrics) {
    this.#timeoutMs = timeoutMs;
    this.#metrics = metrics;
    this.ended = new Promise((resolve) => {
      this.#onEnd = resolve;
    });
    this.#worker = new Worker(importScript("./thread-main", import.meta.url), {
      eval: true,
      workerData: this.#guard.memory,
      resourceLimits: HEAP_LIMITS,
    })
      .on("message", (reply) => this.#onReply(reply))
      .on("error", (error) => this.#end(messageOf(error)))
      .on("exit", (code) => this.#end(`it exited with code ${code}`));
    this.#exited = new Promise((resolve) => this.#worker.once("exit", resolve));
  }

  /** Runs `work` once all earlier turns have ended. Only then does it decide what to ask of the thread. */
  turn<T>(work: (call: CallThread) => Promise<T>): Promise<T> {
    const result = this.#lastTurn.then(() => {
      if (this.#death) throw this.#death;
      return work(((name, ...args) => this.#call({ name, args })) as CallThread);
    });
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  async stop(): Promise<void> {
    this.#end("the server is stopping");
    await this.#exited;
  }

  #call(call: ThreadCall): Promise<unknown> {
    const timeoutMs = call.name === "open" ? OPEN_TIMEOUT_MS : this.#timeoutMs;
    return new Promise((resolve, reject) => {
      this.#worker.postMessage(call, transferable(call.args));
      const watchdog = setTimeout(() => this.#end(`it gave no answer in ${timeoutMs} ms`), timeoutMs);
      this.#onReply = (reply) => {
        clearTimeout(watchdog);
        if (reply instanceof Error) return reject(reply);
        if (call.name !== "open") {
          this.#metrics.threadSeconds.inc(reply.busyMs / 1000);
          this.#metrics.runtimeSeconds.inc(reply.runtimeMs / 1000);
        }
        if ("failure" in reply) reject(revive(reply.failure));
        else resolve(reply.result);
      };
    });
  }

  #end(cause: string): void {
    const message = `An inference thread ended before it answered: ${cause}. Try again shortly.`;
    this.#death ??= new ApiError("model_unavailable", message, { retryAfterSeconds: 1 });
    this.#onEnd(cause);
    this.#onReply(this.#death);
    if (this.#guard.doom()) void this.#worker.terminate();
  }
}
