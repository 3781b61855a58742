import { beforeAll, expect, it } from "vitest";
import { freshRun, POISONED_RUN } from "./testing/runs.ts";
import { eventually } from "./testing/scratch.ts";
import { expectError, ServerProcess } from "./testing/server-process.ts";

const CAPACITY = 4;

let server: ServerProcess;
beforeAll(async () => {
  server = await new ServerProcess({ MAX_REQUESTS: String(CAPACITY), EMBEDDING_CACHE_MB: "0" }).ready();
});

it("refuses what it cannot take without waiting for the model, stays healthy, and recovers", async () => {
  const held = server.fault("start", "hold");
  const answered: Response[] = [];
  const burst = Array.from({ length: 4 * CAPACITY }, async () =>
    answered.push(await server.post(freshRun(2))),
  );
  await eventually(() => expect(answered).toHaveLength(3 * CAPACITY));
  for (const response of answered.splice(0)) await expectError(response, 429, "overloaded");
  expect((await server.get("/health")).status).toBe(200);
  expect(await server.metric("requests_in_flight")).toBe(CAPACITY);

  held.release();
  await Promise.all(burst);
  expect(answered.map(({ status }) => status)).toEqual(Array(CAPACITY).fill(200));
  await Promise.all(Array.from({ length: CAPACITY }, () => server.analyze(freshRun(2))));
});

it("drops the work of a caller who left", async () => {
  const held = server.fault("encode", "hold");
  const caller = new AbortController();
  const abandoned = server.post(freshRun(200), { signal: caller.signal }).catch(() => "left");
  await held.reached();
  const encoded = await server.metric('texts_total{outcome="encoded"}');
  caller.abort();
  await abandoned;
  await server.metricReaches("requests_in_flight", 0);
  held.release();

  await server.analyze(freshRun(1));
  expect(await server.metric('texts_total{outcome="dropped"}')).toBeGreaterThan(100);
  expect((await server.metric('texts_total{outcome="encoded"}')) - encoded).toBeLessThan(10);
  expect(server.events("request").filter(({ status }) => status === 499)).toHaveLength(1);
});

it("answers a short run before a long one that came first", async () => {
  const held = server.fault("encode", "hold");
  const finished: string[] = [];
  const long = server.analyze(freshRun(200)).then(() => finished.push("long"));
  await held.reached();
  const short = server.analyze(freshRun(2)).then(() => finished.push("short"));
  await server.metricReaches("requests_in_flight", 2);
  held.release();
  await Promise.all([long, short]);
  expect(finished).toEqual(["short", "long"]);
});

it("gives a run the same answer alone and in shared batches", async () => {
  const runs = [POISONED_RUN, freshRun(3), freshRun(9)];
  const alone = [];
  for (const run of runs) alone.push(await server.analyze(run));

  const held = server.fault("start", "hold");
  const together = Promise.all(runs.map((run) => server.analyze(run)));
  await server.metricReaches("requests_in_flight", runs.length);
  held.release();
  expect(await together).toEqual(alone);
});
