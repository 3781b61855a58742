import { expect, it, onTestFinished } from "vitest";
import { startStack } from "../cli/serve/start.ts";
import type { Environment } from "./settings.ts";
import { freshRun } from "./testing/runs.ts";
import { eventually } from "./testing/scratch.ts";
import { expectError, ServerProcess, TOKEN } from "./testing/server-process.ts";

/** The real Worker in workerd, in front of a real model server. */
async function setUp(env: Environment) {
  const server = await new ServerProcess(env).ready();
  const worker = await startStack({
    ...env,
    PORT: "0",
    MODEL_SERVER_URL: server.url,
    MODEL_SERVER_TOKEN: TOKEN,
    LOG_LEVEL: "silent",
  });
  onTestFinished(() => worker.close());
  const post = (path: string, body: unknown) =>
    fetch(worker.url + path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  return {
    server,
    check: (steps = 2) => post("/trajectory", freshRun(steps)),
    scan: () => post("/scan", { text: "It rained all day." }),
    health: async () => (await fetch(`${worker.url}/health`)).json(),
  };
}

it("passes on 429s under four times the load, while /scan and /health answer, and recovers", async () => {
  const { server, check, scan, health } = await setUp({ MAX_REQUESTS: "2" });
  const held = server.fault("start", "hold");
  const answered: Response[] = [];
  const burst = Array.from({ length: 8 }, async () => answered.push(await check()));
  await eventually(() => expect(answered).toHaveLength(6));
  for (const response of answered.splice(0)) await expectError(response, 429, "overloaded");
  expect((await scan()).status).toBe(200);
  expect(await health()).toMatchObject({ status: "ok" });

  held.release();
  await Promise.all(burst);
  const recovered = await check();
  expect([...answered, recovered].map(({ status }) => status)).toEqual([200, 200, 200]);
  const request_id = recovered.headers.get("x-request-id");
  await eventually(() => expect(server.events("request").at(-1)).toMatchObject({ request_id }));
});

it("answers 503 when the model server is killed mid-request", async () => {
  const { server, check, scan } = await setUp({});
  const held = server.fault("encode", "hold");
  const inFlight = check();
  await held.reached();
  await server.kill("SIGKILL");
  await expectError(await inFlight, 503, "model_unavailable");
  expect((await scan()).status).toBe(200);
});

it("answers 504 when the model server hangs, and the server then drops the work", async () => {
  const { server, check } = await setUp({ MODEL_TIMEOUT_MS: "5000" });
  server.fault("encode", "hold");
  await expectError(await check(100), 504, "model_timeout");
  await server.metricReaches("requests_in_flight", 0);

  server.signal("SIGSTOP");
  await expectError(await check(), 504, "model_timeout");
});
