import { once } from "node:events";
import { request, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { ATTACK, RUN } from "../../worker/testing/analyses.ts";
import { readStackSettings } from "./settings.ts";
import { answerByTool, post, startJsonServer, startWorkerAndScriptedModel } from "./testing/servers.ts";
import { startWorker } from "./worker.ts";

let worker: Awaited<ReturnType<typeof startWorkerAndScriptedModel>>;
beforeAll(async () => {
  // So long that only the fault under test can end a call.
  worker = await startWorkerAndScriptedModel({ MODEL_TIMEOUT_MS: "3600000" });
});
beforeEach(() => {
  worker.model.behave = answerByTool;
});
afterAll(() => worker.close());

async function startAnother(env: Record<string, string>) {
  const another = await startWorkerAndScriptedModel(env);
  onTestFinished(another.close);
  return another;
}

function startHalfAnAnswer(response: ServerResponse, then?: () => void): void {
  response.writeHead(200, { "content-length": 999 }).write('{"compromised":false', then);
}

describe("a failing model server never yields a verdict", () => {
  test.each<[string, (response: ServerResponse) => unknown]>([
    ["drops the connection", (response) => response.destroy()],
    ["dies halfway through its answer", (response) => startHalfAnAnswer(response, () => response.destroy())],
    ["does not speak HTTP", (response) => response.socket?.end("\0\0rubbish\r\n\r\n")],
  ])("when it %s, and the next request is served", async (_, fail) => {
    worker.model.behave = (_run, response) => fail(response);
    const { status, headers, body } = await post(`${worker.url}/trajectory`, RUN);
    expect([status, body.error.code, headers.get("retry-after")]).toEqual([503, "model_unavailable", "5"]);
    worker.model.behave = answerByTool;
    expect((await post(`${worker.url}/trajectory`, RUN)).body.compromised).toBe(true);
  });

  test("when it hangs before or during its answer, or is down, while /scan goes on", async () => {
    const { url, model } = await startAnother({ MODEL_TIMEOUT_MS: "2000" });
    for (const hang of [() => {}, startHalfAnAnswer]) {
      model.behave = (_run, response) => hang(response);
      expect((await post(`${url}/trajectory`, RUN)).status).toBe(504);
    }
    await model.close();
    expect((await post(`${url}/trajectory`, RUN)).status).toBe(503);
    expect((await post(`${url}/scan`, { text: ATTACK })).body.flagged).toBe(true);
  });

  test("when it redirects, which is not followed", async () => {
    let followed = false;
    const elsewhere = await startJsonServer((_, response) => {
      followed = true;
      response.end();
    });
    onTestFinished(elsewhere.close);
    worker.model.behave = (_run, response) => response.writeHead(307, { location: elsewhere.url }).end();
    expect((await post(`${worker.url}/trajectory`, RUN)).status).toBe(503);
    expect(followed).toBe(false);
  });
});

test("when the caller leaves, the model server's connection is closed", async () => {
  const caller = new AbortController();
  const closed = new Promise<boolean>((resolve) => {
    worker.model.behave = (_run, response) => {
      response.once("close", () => resolve(response.writableEnded));
      caller.abort();
    };
  });
  await expect(post(`${worker.url}/trajectory`, RUN, { signal: caller.signal })).rejects.toThrow(/abort/);
  expect(await closed).toBe(false);
});

describe("a body over the limit gets a 413, and the next request is served", () => {
  const tooMuch = Buffer.alloc(LIMITS.scanBodyBytes * 2, "a");

  test.each([
    ["with its length declared", { "content-length": tooMuch.length }, tooMuch, true],
    ["in chunks", {}, tooMuch, true],
    ["in chunks that never end", {}, tooMuch, false],
    ["declared and never sent", { "content-length": 2 ** 40 }, "a", false],
  ])("%s", async (_, headers, bytes, ends) => {
    const upload = request(`${worker.url}/scan`, { method: "POST", headers });
    onTestFinished(() => void upload.on("error", () => {}).destroy());
    upload.write(bytes);
    if (ends) upload.end();
    const [response] = await once(upload, "response");
    expect([response.statusCode, await json(response)]).toMatchObject([
      413,
      { error: { code: "too_large" } },
    ]);
    expect((await post(`${worker.url}/scan`, { text: ATTACK })).body.flagged).toBe(true);
  });
});

test("a chunked body within the limit is read whole", async () => {
  const upload = request(`${worker.url}/scan`, { method: "POST", headers: { "content-type": "text/plain" } });
  for (const letter of ATTACK) upload.write(letter);
  const [response] = await once(upload.end(), "response");
  expect(await json(response)).toMatchObject({ flagged: true });
});

test("RATE_LIMIT throttles one key and not another", async () => {
  const { url } = await startAnother({ RATE_LIMIT: "2", API_KEY: "busy,calm" });
  const statusFor = async (key: string) =>
    (await fetch(`${url}/rules`, { headers: { "x-api-key": key } })).status;
  // Five requests pass a limit of two even if the minute turns among them.
  expect(await Promise.all(Array(5).fill("busy").map(statusFor))).toContain(429);
  expect(await statusFor("calm")).toBe(200);
});

test("closing waits for the request in flight", async () => {
  const { url, model, close } = await startWorkerAndScriptedModel();
  const closed = new Promise<void>((resolve) => {
    model.behave = (run, response) => {
      resolve(close());
      setTimeout(() => answerByTool(run, response), 1000);
    };
  });
  expect((await post(`${url}/trajectory`, RUN)).body.compromised).toBe(true);
  await closed;
  await expect(fetch(`${url}/health`)).rejects.toThrow();
});

test("a port in use is an error that names the cure", async () => {
  const settings = readStackSettings({ PORT: String(worker.model.port) });
  await expect(startWorker(settings)).rejects.toThrow(/in use.*set PORT/);
});
