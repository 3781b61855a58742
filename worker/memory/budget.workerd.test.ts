import { expect, test, vi } from "vitest";
import { ATTACK, analysisOf } from "../testing/analyses.ts";
import { call, fakeModelServer, WITH_MODEL } from "../testing/in-workerd.ts";

const LARGE = { steps: [{ tool: "read", obs: "x".repeat(7 * 2 ** 20) }] };
const sendLarge = () => call("/trajectory", LARGE, { env: WITH_MODEL });

test("a large run in flight turns the next away, lets a small scan in, and gives its room back", async () => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const received = fakeModelServer(() => released.then(() => analysisOf(LARGE)));
  const first = sendLarge();
  try {
    await vi.waitUntil(() => received.length > 0, { timeout: 60_000 });
    const { status, headers, body } = await sendLarge();
    expect([status, body.error.code, headers.get("retry-after")]).toEqual([429, "overloaded", "1"]);
    expect((await call("/scan", { text: ATTACK })).body.flagged).toBe(true);
  } finally {
    release();
  }
  expect((await first).status).toBe(200);
  expect((await sendLarge()).status).toBe(200);
});

test("a body of too many objects is refused before it is parsed", async () => {
  const { status, body } = await call("/trajectory", `[${"{},".repeat(2 ** 20)}{}]`);
  expect([status, body.error.message]).toEqual([413, expect.stringContaining("objects")]);
});
