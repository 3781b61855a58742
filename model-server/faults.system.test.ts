import { describe, expect, it } from "vitest";
import { freshRun } from "./testing/runs.ts";
import { eventually } from "./testing/scratch.ts";
import { expectError, ServerProcess } from "./testing/server-process.ts";

describe("an inference thread", () => {
  it("that dies fails its request with a 503, and is replaced each time", async () => {
    const server = await new ServerProcess().ready();
    for (const call of ["start", "encode", "resume"] as const) {
      server.fault(call, "exit");
      await expectError(await server.post(freshRun(2)), 503, "model_unavailable", /exited with code 1/);
      await (await server.ready()).analyze(freshRun(2));
    }
    expect(await server.metric("thread_deaths_total")).toBe(3);
    expect(await server.kill("SIGTERM")).toBe(0);
  });

  it("that hangs is replaced, and the server is not ready meanwhile", async () => {
    const server = await new ServerProcess({ THREAD_TIMEOUT_MS: "8000" }).ready();
    const replacement = server.fault("open", "hold");
    server.fault("encode", "hang");
    await expectError(await server.post(freshRun(2)), 503, "model_unavailable", /no answer in 8000 ms/);
    expect((await server.get("/ready")).status).toBe(503);
    await expectError(await server.post(freshRun(2)), 503, "model_loading");
    replacement.release();
    await (await server.ready()).analyze(freshRun(2));
  });

  it("is not missed while another serves, and its replacement is tried again", async () => {
    const server = await new ServerProcess({ INFERENCE_THREADS: "2" }).ready();
    server.fault("open", "exit");
    server.fault("start", "exit");
    await expectError(await server.post(freshRun(2)), 503, "model_unavailable");
    await server.analyze(freshRun(30));
    await server.metricReaches("threads", 2);
    expect(server.events("thread_not_replaced")).toHaveLength(1);
  });
});

describe("SIGTERM", () => {
  it("finishes the requests in flight, takes no more, and exits with 0", async () => {
    const server = await new ServerProcess().ready();
    const held = server.fault("encode", "hold");
    const inFlight = Promise.all([server.analyze(freshRun(20)), server.analyze(freshRun(2))]);
    await server.metricReaches("requests_in_flight", 2);
    server.signal("SIGTERM");
    await eventually(() => expect(server.get("/ready")).rejects.toThrow());
    held.release();
    expect((await inFlight).map(({ steps }) => steps.length)).toEqual([20, 2]);
    expect(await server.exitCode).toBe(0);
  });

  it("cuts off what outlasts SHUTDOWN_TIMEOUT_MS", async () => {
    const server = await new ServerProcess({ SHUTDOWN_TIMEOUT_MS: "100" }).ready();
    const held = server.fault("encode", "hold");
    const cutOff = expect(server.post(freshRun(20))).rejects.toThrow();
    await held.reached();
    server.signal("SIGTERM");
    await cutOff;
    held.release();
    expect(await server.exitCode).toBe(0);
  });

  it("stops a server that is still loading", async () => {
    expect(await (await new ServerProcess().listening()).kill("SIGTERM")).toBe(0);
  });
});
