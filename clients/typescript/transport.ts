import type { z } from "zod";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { errorResponseSchema } from "../../shared/schemas/errors.ts";
import { DriftgateError } from "./errors.ts";
import { parseRetryAfter, type RetryPolicy, withRetries } from "./retry.ts";

export interface ConnectionOptions {
  /** Where Driftgate is deployed, such as `http://127.0.0.1:8787`. */
  url: string | URL;
  apiKey?: string | undefined;
  /** The time allowed for a call, retries included. Default 35,000: just over the Worker's own wait. */
  timeoutMs?: number | undefined;
  /** Further attempts after an outage. Default 2. */
  retries?: number | undefined;
  /** Sent with every request, such as a Cloudflare Access service token. */
  headers?: Record<string, string> | undefined;
  /** Replaces the global `fetch`, for a proxy or a Workers service binding. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface ApiRequest<Answer> {
  route: string;
  /** What a verdict looks like. Anything else is an error, whatever its status. */
  schema: z.ZodType<Answer>;
  body?: string | Uint8Array;
  query?: Record<string, string | undefined>;
  signal?: AbortSignal | undefined;
}

/** Timers overflow beyond this, and fire at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** HTTP to one deployment. It resolves to a well-formed answer, or throws. */
export class Transport {
  readonly #base: URL;
  readonly #headers: Headers;
  readonly #policy: RetryPolicy;
  readonly #fetch: ConnectionOptions["fetch"];

  constructor({ url, apiKey, timeoutMs = 35_000, retries = 2, headers, fetch }: ConnectionOptions) {
    if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMEOUT_MS)) {
      throw new TypeError(`timeoutMs must be a number of milliseconds from 1 to ${LONGEST_TIMEOUT_MS}.`);
    }
    if (!Number.isInteger(retries) || retries < 0) throw new TypeError("retries must be 0 or more.");
    this.#base = baseUrl(url);
    this.#headers = requestHeaders(apiKey?.trim(), headers);
    this.#policy = { timeoutMs, retries };
    this.#fetch = fetch;
  }

  send<Answer>(request: ApiRequest<Answer>): Promise<Answer> {
    return withRetries((signal) => this.#attempt(request, signal), this.#policy, request.signal);
  }

  async #attempt<Answer>(request: ApiRequest<Answer>, signal: AbortSignal): Promise<Answer> {
    const url = new URL(request.route, this.#base);
    for (const [name, value] of Object.entries(request.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    const { response, json } = await this.#exchange(url, request.body, signal);
    if (!response.ok) throw refusal(url, response, json);
    // The answer is returned as it came, so that fields from a newer server survive.
    if (request.schema.safeParse(json).success) return json as Answer;
    const message = `The answer from ${url.origin}${url.pathname} is not Driftgate's. Check the URL.`;
    throw new DriftgateError("invalid_response", message, { status: response.status });
  }

  async #exchange(url: URL, body: string | Uint8Array | undefined, signal: AbortSignal) {
    // Workers refuse a `fetch` that is called as a method.
    const send = this.#fetch ?? fetch;
    const content = body === undefined ? { method: "GET" } : { method: "POST", body };
    try {
      // Following a redirect would hand the text, and any custom headers, to another host.
      const init = { ...content, headers: this.#headers, redirect: "manual", signal } as RequestInit;
      const response = await send(url.href, init);
      return { response, json: parseOrUndefined(await response.text()) };
    } catch (cause) {
      const message = `Could not reach ${url.origin} (${rootMessage(cause)}). Check the URL, and that Driftgate is running.`;
      throw new DriftgateError("network", message, { cause });
    }
  }
}

function baseUrl(url: string | URL): URL {
  const base = URL.canParse(String(url)) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol)) {
    throw new TypeError("The URL must start with http:// or https://, such as http://127.0.0.1:8787.");
  }
  if (base.username || base.password) {
    throw new TypeError("The URL holds a user name or a password. Give the API key apart from it.");
  }
  if (!base.pathname.endsWith("/")) base.pathname += "/";
  return base;
}

function requestHeaders(apiKey: string | undefined, extra: Record<string, string> | undefined): Headers {
  const headers = new Headers(extra);
  headers.set("content-type", "application/json");
  if (!apiKey) return headers;
  // Checked here, because the error from `Headers` would quote the key.
  if (/[^ -~]/.test(apiKey)) throw new TypeError("The API key must be printable ASCII, on one line.");
  headers.set("authorization", `Bearer ${apiKey}`);
  return headers;
}

function refusal(url: URL, { status, headers }: Response, json: unknown): DriftgateError {
  const details = { status, retryAfterSeconds: parseRetryAfter(headers.get("retry-after")) };
  const error = errorResponseSchema.safeParse(json).data?.error;
  if (error) return new DriftgateError(error.code, error.message, { ...details, path: error.path });
  const cure =
    status < 400 ? "Redirects are not followed: give the final URL." : "Check the URL and any proxy.";
  return new DriftgateError(
    "http_error",
    `${url.origin}${url.pathname} answered ${status}. ${cure}`,
    details,
  );
}

/** Node says only "fetch failed", and keeps the reason in `cause`. */
function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && error.cause.message) || error.message;
}
