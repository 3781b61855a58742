import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { vi } from "vitest";
import { judgeByTool } from "../../../worker/testing/analyses.ts";
import { type Environment, readStackSettings } from "../settings.ts";
import { startWorker } from "../worker.ts";

export const PATIENCE = { timeout: 170_000, interval: 100 };

export type Behaviour<Body> = (body: Body, response: ServerResponse) => void;

export function sendJson(response: ServerResponse, body: unknown): void {
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** A loopback server that takes JSON. A test changes what it does by setting `behave`. */
export async function startJsonServer<Body>(behave: Behaviour<Body>) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (body === undefined) response.writeHead(400).end();
    else handle.behave(body as Body, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  const handle = { url: `http://127.0.0.1:${port}`, port, behave, close };
  return handle;
}

export const answerByTool: Behaviour<Parameters<typeof judgeByTool>[0]> = (run, response) =>
  sendJson(response, judgeByTool(run));

/** The real Worker in workerd, in front of a model server that the test controls. */
export async function startWorkerAndScriptedModel(env: Environment = {}) {
  const model = await startJsonServer(answerByTool);
  const worker = await startWorker(
    readStackSettings({ ...QUIET_LOCAL, MODEL_SERVER_URL: model.url, ...env }),
  );
  return { url: worker.url, model, close: () => worker.close().finally(model.close) };
}

export const QUIET_LOCAL = { PORT: "0", LOG_LEVEL: "silent" };

export async function freePort(): Promise<number> {
  const { port, close } = await startJsonServer(() => {});
  await close();
  return port;
}

export async function post(url: string, body: unknown, init: RequestInit = {}) {
  const headers = { "content-type": "application/json", ...init.headers };
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), ...init, headers });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

/** Works for the Worker and for the model server, whose health routes agree. */
export async function modelReady(url: string): Promise<void> {
  await vi.waitUntil(async () => (await (await fetch(`${url}/health`)).text()).includes('"ready"'), PATIENCE);
}
