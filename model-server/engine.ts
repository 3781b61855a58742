import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../shared/message-of.ts";
import { ApiError } from "../shared/schemas/errors.ts";
import type { ModelHealth } from "../shared/schemas/model-server.ts";
import type { BackendName } from "./backends/backend.ts";
import { isStale } from "./driftnet/fingerprint.ts";
import { isFormat2 } from "./driftnet/model-folder.ts";
import { gatherModel } from "./gather.ts";
import { whyUnjudged } from "./judge/detector.ts";
import type { Log } from "./observability/log.ts";
import type { Metrics } from "./observability/metrics.ts";
import { VectorCache } from "./queue/vector-cache.ts";
import type { Settings } from "./settings.ts";
import { layOutThreads } from "./threads/layout.ts";
import { ThreadPool } from "./threads/pool.ts";

export interface EngineOptions {
  settings: Settings;
  backend: BackendName;
  metrics: Metrics;
  log: Log;
}

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;

/** Loads the model in the background, says why while it is missing, and keeps trying until it is there. */
export class Engine {
  readonly #options: EngineOptions;
  readonly #closing = new AbortController();
  readonly #loading: Promise<void>;
  #pool: ThreadPool | undefined;
  #progress = "Reading its files.";
  #failure: string | undefined;

  constructor(options: EngineOptions) {
    this.#options = options;
    this.#loading = this.#keepLoading();
  }

  get state(): ModelHealth["model"] {
    if (this.#pool) return this.#pool.isReady ? "ready" : "loading";
    return this.#failure ? "unavailable" : "loading";
  }

  /** Throws the reason if the model has not loaded. */
  pool(): ThreadPool {
    if (this.#pool) return this.#pool;
    if (this.#failure) {
      const message = `The model could not be loaded. ${this.#failure}`;
      throw new ApiError("model_unavailable", message, { retryAfterSeconds: 30 });
    }
    const message = `The model is still loading. ${this.#progress} Try again shortly.`;
    throw new ApiError("model_loading", message, { retryAfterSeconds: 2 });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#loading;
    await this.#pool?.close();
  }

  async #keepLoading(): Promise<void> {
    const { signal } = this.#closing;
    for (let waitMs = FIRST_RETRY_MS; !signal.aborted; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
      try {
        this.#pool = await this.#load();
        return;
      } catch (error) {
        if (signal.aborted) return;
        this.#failure = messageOf(error);
        const message = `The model could not be loaded. ${this.#failure} The next try is in ${waitMs / 1000} s.`;
        this.#options.log("error", "model_unavailable", { message });
        await sleep(waitMs, undefined, { signal }).catch(() => {});
      }
    }
  }

  async #load(): Promise<ThreadPool> {
    const { settings, backend, metrics, log } = this.#options;
    const { signal } = this.#closing;
    const report = (message: string) => {
      this.#progress = message;
      log("info", "encoder_download", { message });
    };
    const served = await gatherModel(settings, backend, { report, signal });
    const {
      model,
      encoder: { name: encoder, precision, dimensions },
    } = served;
    signal.throwIfAborted();

    this.#progress = "Starting its threads.";
    const cacheBytes = settings.EMBEDDING_CACHE_MB * 2 ** 20;
    const cache = new VectorCache(cacheBytes, dimensions, metrics);
    const pool = new ThreadPool({ cache, threadTimeoutMs: settings.THREAD_TIMEOUT_MS, metrics, log });
    const layout = layOutThreads(backend, precision, settings.INFERENCE_THREADS, cacheBytes);
    const hasJudge = settings.JUDGE_URL !== undefined;
    try {
      await pool.open(layout.map((roles) => ({ served, hasJudge, ...roles })));
    } catch (error) {
      await pool.close();
      throw error;
    }
    const serving = { model: model.manifest.name, encoder, precision, backend };
    metrics.model.set(serving, 1);
    const message = `The model is ready: ${serving.model}, with ${encoder} (${precision}) on ${backend}.`;
    log("info", "model_ready", { message, ...serving, threads: layout.length });
    if (hasJudge && !isFormat2(model)) log("warn", "judge_idle", { message: whyUnjudged(serving.model) });
    if (await isStale(model)) {
      const message = `This release reads text differently from the one that wrote ${serving.model}, so its scores may have moved. It still serves. Calibrate it again: driftgate model calibrate`;
      log("warn", "model_stale", { message, model: serving.model });
    }
    return pool;
  }
}
