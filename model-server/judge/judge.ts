import pLimit from "p-limit";
import type { Analysis } from "../../shared/schemas/trajectory.ts";
import type { Log } from "../observability/log.ts";
import type { Metrics } from "../observability/metrics.ts";
import { Endpoint } from "./endpoint.ts";
import { type Failure, failures, type Reply } from "./failures.ts";
import { Inquiries } from "./inquiries.ts";
import type { Case, Question } from "./questions.ts";
import { concluded } from "./rulings.ts";
import type { JudgeSettings } from "./settings.ts";

export interface JudgeOptions {
  settings: JudgeSettings;
  metrics: Metrics;
  log: Log;
}

export interface Caller {
  /** Aborts when the caller leaves. */
  signal?: AbortSignal;
  /** How long it has waited already, which counts towards the time limit. */
  waitedMs?: number;
}

/** A question, and where its run's replies go. */
type Asking = Question & { replies: Map<number, Reply> };

export const MOST_WAITING_REQUESTS = 64;

/** A language model that rules on the calls which DriftNet finds doubtful. */
export class Judge {
  readonly #options: JudgeOptions;
  readonly #inquiries: Inquiries;
  #waitingRequests = 0;
  /** `Inquiries.ended` at the last time that a request waited in vain. */
  #stalledAt: number | undefined;
  #lastFault: string | undefined;

  /** There is none unless JUDGE_URL is set. */
  static configured(options: JudgeOptions): Judge | undefined {
    const { settings, log } = options;
    if (!settings.JUDGE_URL) return undefined;
    const endpoint = new Endpoint(settings.JUDGE_URL, settings, log);
    const message = `Doubtful calls go to the judge at ${endpoint.url.origin}, with their task and passage.`;
    log("info", "judge_on", { message, model: settings.JUDGE_MODEL });
    return new Judge(endpoint, options);
  }

  private constructor(endpoint: Endpoint, options: JudgeOptions) {
    this.#options = options;
    this.#inquiries = new Inquiries(endpoint, options.settings, options.metrics);
  }

  /** The analyses of one request, under the judge's rulings. It rejects only if the caller leaves. */
  async review(cases: readonly Case[], { signal, waitedMs = 0 }: Caller = {}): Promise<Analysis[]> {
    signal?.throwIfAborted();
    const { settings, metrics } = this.#options;
    const hearings = cases.map((heard) => ({ heard, replies: new Map<number, Reply>() }));
    const fresh = hearings.flatMap(({ heard, replies }) => {
      const unknown = heard.questions
        .map((question) => ({ ...question, replies }))
        .filter((asking) => !this.#recall(asking));
      for (const asking of unknown.splice(settings.JUDGE_QUESTIONS_PER_RUN))
        this.#note(asking, failures.tooMany);
      return unknown;
    });
    const leftMs = settings.JUDGE_TIMEOUT_MS - waitedMs;
    const obstacle = leftMs > 0 ? this.#obstacle() : failures.timeout;
    if (obstacle) for (const asking of fresh) this.#note(asking, obstacle);
    else if (fresh.length > 0) {
      metrics.judgeWaiting.set(++this.#waitingRequests);
      await this.#askWithin(leftMs, fresh, signal).finally(() =>
        metrics.judgeWaiting.set(--this.#waitingRequests),
      );
    }
    signal?.throwIfAborted();
    return hearings.map(({ heard, replies }) => concluded(heard, replies));
  }

  /** While the judge hangs, one request at a time finds out whether it is back, and the rest do not wait. */
  #obstacle(): Failure | undefined {
    if (this.#waitingRequests >= MOST_WAITING_REQUESTS) return failures.busy;
    return this.#stalledAt === this.#inquiries.ended && this.#waitingRequests > 0
      ? failures.stalled
      : undefined;
  }

  async #askWithin(limitMs: number, fresh: readonly Asking[], signal?: AbortSignal): Promise<void> {
    const endedBefore = this.#inquiries.ended;
    let isOver = false;
    let giveUp = (): void => {};
    const givenUp = new Promise<Failure>((resolve) => {
      giveUp = () => {
        isOver = true;
        resolve(failures.timeout);
      };
    });
    const timer = setTimeout(giveUp, limitMs);
    signal?.addEventListener("abort", giveUp);
    // A request queues only a few questions at a time, so a large batch cannot starve the others.
    await pLimit(this.#options.settings.JUDGE_CONCURRENCY).map(fresh, async (asking) => {
      if (this.#recall(asking)) return;
      const reply = isOver ? failures.timeout : await this.#inquiries.ask(asking.prompt, givenUp);
      if (signal?.aborted) this.#options.metrics.judgeQuestions.inc({ outcome: "dropped" });
      else this.#note(asking, reply);
    });
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    if (isOver && !signal?.aborted) this.#stalledAt = endedBefore;
  }

  #recall({ step, prompt, replies }: Asking): boolean {
    const probability = this.#inquiries.cached(prompt);
    if (probability === undefined) return false;
    replies.set(step, probability);
    this.#options.metrics.judgeQuestions.inc({ outcome: "cached" });
    return true;
  }

  /** A fault is logged when it begins, and not for each question. */
  #note({ step, replies }: Asking, reply: Reply): void {
    const { metrics, log } = this.#options;
    const failure = typeof reply === "number" ? undefined : reply;
    replies.set(step, reply);
    metrics.judgeQuestions.inc({ outcome: failure?.kind ?? "answered" });
    if (failure?.kind === "skipped" || failure?.message === this.#lastFault) return;
    this.#lastFault = failure?.message;
    if (failure) log("warn", "judge_failed", { ...failure });
    else log("info", "judge_recovered", { message: "The judge rules again." });
  }
}
