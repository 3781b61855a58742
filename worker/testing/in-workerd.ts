import { afterEach, beforeEach, vi } from "vitest";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import type { Bindings } from "../context.ts";
import worker from "../index.ts";
import { judgeByTool } from "./analyses.ts";

export const KEY = "first-key";
export const WITH_MODEL = { MODEL_SERVER_URL: "https://model.test", MODEL_SERVER_TOKEN: "model-token" };

/** The Worker's log lines in this test. */
export const logLines: string[] = [];

/** What the Worker goes on with after its answers. */
export const background: Promise<unknown>[] = [];

beforeEach(() => {
  background.length = 0;
  logLines.length = 0;
  vi.spyOn(console, "log").mockImplementation((line) => logLines.push(line));
  fakeModelServer(() => Promise.reject(new Error("Network connection lost.")));
});
afterEach(() => vi.restoreAllMocks());

interface CallOptions {
  env?: Bindings;
  headers?: Record<string, string>;
  method?: string;
}

/** Calls the Worker with its key. A string, bytes or a stream is sent as it is, and anything else as JSON. */
export async function call(path: string, body?: unknown, { env, headers, method }: CallOptions = {}) {
  const isRaw = typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
  const request = new Request(`https://driftgate.test${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { "x-api-key": KEY, "content-type": "application/json", ...headers },
    body: isRaw ? body : JSON.stringify(body),
  });
  const waitUntil = (work: Promise<unknown>) => background.push(work);
  const response = await worker.fetch(request, { API_KEY: KEY, ...env }, { waitUntil } as never);
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  const text = await response.text();
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

/** Answers the Worker's outgoing requests, and returns the list in which they are recorded. */
export function fakeModelServer<Body>(answer: (body: Body) => unknown) {
  const received: { request: Request; body: Body }[] = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, init) => {
    const body = init?.body ? JSON.parse(String(init.body)) : undefined;
    received.push({ request: new Request(url, init), body });
    const reply = await answer(body);
    return reply instanceof Response ? reply : Response.json(reply);
  });
  return received;
}

/** `judgeByTool`, for a run or for a batch of them. */
export function judgeBatches(body: Trajectory | { runs: Trajectory[] }) {
  return "runs" in body ? { results: body.runs.map(judgeByTool) } : judgeByTool(body);
}

export const never = () => new Promise<never>(() => {});
