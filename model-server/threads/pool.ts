import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../shared/message-of.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { TokenIds } from "../encoder/network.ts";
import type { Log } from "../observability/log.ts";
import type { Metrics } from "../observability/metrics.ts";
import { TextQueue } from "../queue/text-queue.ts";
import type { VectorCache } from "../queue/vector-cache.ts";
import type { JobKind, JobResult, ThreadSetup } from "./protocol.ts";
import { InferenceThread } from "./thread.ts";

export interface PoolOptions {
  cache: VectorCache;
  threadTimeoutMs: number;
  metrics: Metrics;
  log: Log;
}

interface Member {
  thread: InferenceThread;
  setup: ThreadSetup;
  /** The size of the requests that it holds. */
  loadBytes: number;
  encoding: boolean;
}

const REPLACEMENT_RETRY_MS = 5000;

/** Runs jobs on inference threads, feeds the same threads batches from one queue, and replaces the dead. */
export class ThreadPool {
  readonly #options: PoolOptions;
  readonly #queue: TextQueue;
  readonly #ready = new Set<Member>();
  readonly #threads = new Set<InferenceThread>();
  #closed = false;
  #nextJob = 0;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#queue = new TextQueue(options.metrics);
  }

  /** Starts a thread for each setup, and throws if any cannot load the model. */
  async open(setups: readonly ThreadSetup[]): Promise<void> {
    await Promise.all(setups.map((setup) => this.#add(setup)));
  }

  get isReady(): boolean {
    const setups = [...this.#ready].map(({ setup }) => setup);
    return setups.some((setup) => setup.detector) && setups.some((setup) => setup.encoder);
  }

  /** Takes over `body`. Once the signal aborts, no further work is started for this job. */
  async run(kind: JobKind, body: Uint8Array, signal: AbortSignal): Promise<JobResult> {
    const member = this.#leastLoaded();
    const { thread } = member;
    const job = this.#nextJob++;
    const bytes = body.length;
    const whileWanted: InferenceThread["turn"] = (work) =>
      thread.turn((call) => (signal.aborted ? Promise.reject(signal.reason) : work(call)));
    member.loadBytes += bytes;
    try {
      let progress = await whileWanted((call) => call("start", job, kind, body));
      while ("needs" in progress) {
        const vectors = await this.#options.cache.vectorsOf(progress.needs, (texts) =>
          this.#encode(texts, signal),
        );
        progress = await whileWanted((call) => call("resume", job, vectors));
      }
      return progress.answer;
    } catch (error) {
      // A thread that has died holds nothing to drop.
      thread.turn((call) => call("drop", job)).catch(() => {});
      throw error;
    } finally {
      member.loadBytes -= bytes;
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#ready.clear();
    await Promise.all([...this.#threads].map((thread) => thread.stop()));
  }

  #leastLoaded(): Member {
    const [member] = [...this.#ready]
      .filter(({ setup }) => setup.detector)
      .sort((a, b) => a.loadBytes - b.loadBytes);
    if (member && this.isReady) return member;
    const message = "The model server is replacing its inference threads. Try again shortly.";
    throw new ApiError("model_loading", message, { retryAfterSeconds: 2 });
  }

  #encode(texts: TokenIds[], signal: AbortSignal): Promise<Float32Array[]> {
    const vectors = this.#queue.add(texts, signal);
    for (const member of this.#ready) void this.#feed(member);
    return vectors;
  }

  /** A batch is made up only when the thread is free, so it includes the latest arrivals. */
  async #feed(member: Member): Promise<void> {
    const { thread, setup } = member;
    if (!setup.encoder || member.encoding) return;
    const { batchTokens } = setup.encoder;
    member.encoding = true;
    while (!this.#queue.isEmpty && this.#ready.has(member)) {
      const batch = thread.turn((call) =>
        this.#queue.serveBatch(batchTokens, (texts) => call("encode", texts)),
      );
      // The turn fails only if the thread died first, and then the texts are still queued for another.
      await batch.catch(() => {});
    }
    member.encoding = false;
  }

  async #add(setup: ThreadSetup): Promise<void> {
    const { metrics, threadTimeoutMs } = this.#options;
    const thread = new InferenceThread(threadTimeoutMs, metrics);
    this.#threads.add(thread);
    void thread.ended.then(() => this.#threads.delete(thread));
    try {
      await thread.turn((call) => call("open", setup));
    } catch (error) {
      await thread.stop();
      throw error;
    }
    if (this.#closed) return;
    const member = { thread, setup, loadBytes: 0, encoding: false };
    this.#ready.add(member);
    metrics.threads.set(this.#ready.size);
    void thread.ended.then((cause) => this.#replace(member, cause));
    void this.#feed(member);
  }

  async #replace(member: Member, cause: string): Promise<void> {
    const { metrics, log } = this.#options;
    this.#ready.delete(member);
    metrics.threads.set(this.#ready.size);
    if (this.#closed) return;
    metrics.threadDeaths.inc();
    log("error", "thread_died", { message: `An inference thread ended, and is being replaced: ${cause}.` });
    while (!this.#closed) {
      try {
        return await this.#add(member.setup);
      } catch (error) {
        log("error", "thread_not_replaced", { message: messageOf(error) });
        await sleep(REPLACEMENT_RETRY_MS, undefined, { ref: false });
      }
    }
  }
}
