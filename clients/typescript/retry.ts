import { DriftgateError } from "./errors.ts";

export interface RetryPolicy {
  /** For all attempts and the waits between them. */
  timeoutMs: number;
  retries: number;
}

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 5_000;

/** Runs `attempt` until it succeeds, fails for good, or runs out of retries or time. */
export async function withRetries<Result>(
  attempt: (signal: AbortSignal) => Promise<Result>,
  { timeoutMs, retries }: RetryPolicy,
  callerSignal?: AbortSignal,
): Promise<Result> {
  const deadline = Date.now() + timeoutMs;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(timedOut(timeoutMs)), timeoutMs);
  const signal = callerSignal ? AbortSignal.any([callerSignal, timeout.signal]) : timeout.signal;
  try {
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      try {
        return await untilAborted(attempt(signal), signal);
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof DriftgateError && error.outage) || failures >= retries) throw error;
        const waitMs = waitBeforeRetry(error, failures);
        if (Date.now() + waitMs >= deadline) throw error;
        await sleep(waitMs, signal);
      }
    }
  } finally {
    clearTimeout(timer);
  }
}

/** `Retry-After` holds seconds or an HTTP date. */
export function parseRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+(\.\d+)?$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** Never less than the server asked for. The jitter keeps callers who were refused together apart. */
function waitBeforeRetry({ retryAfterSeconds }: DriftgateError, failures: number): number {
  if (retryAfterSeconds !== undefined) return retryAfterSeconds * 1000 + Math.random() * FIRST_BACKOFF_MS;
  return Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

function timedOut(timeoutMs: number): DriftgateError {
  const cure = "Check that it is running, or allow more time.";
  return new DriftgateError("timeout", `Driftgate did not answer within ${timeoutMs} ms. ${cure}`);
}

async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  await untilAborted(elapsed, signal).finally(() => clearTimeout(timer));
}

/** Keeps the time-out even with a `fetch` that ignores its signal. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
