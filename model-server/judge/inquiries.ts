import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { Metrics } from "../observability/metrics.ts";
import type { Endpoint } from "./endpoint.ts";
import { type Failure, failures, type Reply } from "./failures.ts";
import type { JudgeSettings } from "./settings.ts";

interface Inquiry {
  reply: Promise<Reply>;
  waiters: number;
  dropping: AbortController;
}

/** The model behind an address can change. */
const CACHE_MS = 3_600_000;

const keyOf = (prompt: string): string => createHash("sha256").update(prompt).digest("base64");

/** Puts each question to the judge once, a few at a time, and only while somebody waits for the answer. */
export class Inquiries {
  /** How many have ended by themselves, well or badly. It stands still while the judge hangs. */
  ended = 0;
  readonly #endpoint: Endpoint;
  readonly #metrics: Metrics;
  readonly #inTurn: LimitFunction;
  readonly #cache: LRUCache<string, number> | undefined;
  readonly #open = new Map<string, Inquiry>();

  constructor(endpoint: Endpoint, settings: JudgeSettings, metrics: Metrics) {
    const { JUDGE_CONCURRENCY: concurrency, JUDGE_CACHE_ENTRIES: max } = settings;
    this.#endpoint = endpoint;
    this.#metrics = metrics;
    this.#inTurn = pLimit(concurrency);
    this.#cache = max > 0 ? new LRUCache({ max, ttl: CACHE_MS }) : undefined;
  }

  cached(prompt: string): number | undefined {
    return this.#cache?.get(keyOf(prompt));
  }

  /** The judge's reply, unless `givenUp` comes first. */
  async ask(prompt: string, givenUp: Promise<Failure>): Promise<Reply> {
    const key = keyOf(prompt);
    const inquiry = this.#open.get(key) ?? this.#start(key, prompt);
    inquiry.waiters++;
    try {
      return await Promise.race([inquiry.reply, givenUp]);
    } finally {
      if (--inquiry.waiters === 0) {
        this.#open.delete(key);
        inquiry.dropping.abort();
      }
    }
  }

  #start(key: string, prompt: string): Inquiry {
    const dropping = new AbortController();
    const reply = this.#inTurn(async () => {
      const stopTimer = this.#metrics.judgeSeconds.startTimer();
      const reply = await this.#endpoint.ask(prompt, dropping.signal);
      if (dropping.signal.aborted) return failures.timeout;
      this.ended++;
      if (typeof reply === "number") {
        stopTimer();
        this.#cache?.set(key, reply);
      }
      return reply;
    });
    const inquiry = { reply, waiters: 0, dropping };
    this.#open.set(key, inquiry);
    return inquiry;
  }
}
