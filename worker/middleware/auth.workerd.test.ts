import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import type { Bindings } from "../context.ts";
import { HONEST } from "../testing/analyses.ts";
import { call, KEY } from "../testing/in-workerd.ts";

const NO_KEY = { "x-api-key": "" };
const scan = (env: Bindings, headers = {}) =>
  call("/scan", { text: HONEST }, { env, headers: { ...NO_KEY, ...headers } });

test.each([
  [{ authorization: "Bearer old" }, 200],
  [{ authorization: "bearer new" }, 200],
  [{ "x-api-key": "new" }, 200],
  [{ authorization: "Bearer meant-for-a-proxy", "x-api-key": "new" }, 200],
  [{}, 401],
  [{ authorization: "Bearer " }, 401],
  [{ authorization: "Basic new" }, 401],
  [{ "x-api-key": "ne" }, 401],
  [{ "x-api-key": "newer" }, 401],
  [{ "x-api-key": "old, new," }, 401],
])("with two keys set, %o gets %i", async (headers, status) => {
  expect((await scan({ API_KEY: "old, new," }, headers)).status).toBe(status);
});

test("a refusal is the contract's error", async () => {
  const { body, headers } = await scan({});
  expect(body.error.code).toBe("unauthorized");
  expect(headers.get("www-authenticate")).toBe("Bearer");
});

test.each([
  [{ API_KEY: undefined }, 503],
  [{ API_KEY: " ", ALLOW_ANONYMOUS: "false" }, 503],
  [{ API_KEY: ",", ALLOW_ANONYMOUS: "true" }, 503],
  [{ API_KEY: undefined, ALLOW_ANONYMOUS: "true" }, 200],
  [{ API_KEY: KEY, ALLOW_ANONYMOUS: "true" }, 401],
])("under %o, a call with no key gets %i", async (env, status) => {
  expect((await scan(env)).status).toBe(status);
});

test("every operation but /health demands the key", async () => {
  const { paths } = (await call("/openapi.json", undefined, { headers: NO_KEY })).body;
  const open: string[] = [];
  const env = { REVIEW_DB: {} as D1Database, REVIEW_KEY: "reviewer-key" };
  for (const [path, operations] of Object.entries<object>(paths)) {
    for (const method of Object.keys(operations)) {
      const { status } = await call(path, undefined, { env, method: method.toUpperCase(), headers: NO_KEY });
      if (status !== 401) open.push(path);
    }
  }
  expect(open).toEqual(["/health"]);
});

test("the rate limit counts each key apart, and the binding never sees a key", async () => {
  const seen: string[] = [];
  const limit = async ({ key }: { key: string }) => ({ success: !seen.includes(key) && seen.push(key) > 0 });
  const env = { API_KEY: "alpha,beta", RATE_LIMITER: { limit } };
  expect((await scan(env, { "x-api-key": "alpha" })).status).toBe(200);
  const { status, body, headers } = await scan(env, { authorization: "Bearer alpha" });
  expect([status, body.error.code, headers.get("retry-after")]).toEqual([429, "rate_limited", "60"]);
  expect((await scan(env, { "x-api-key": "beta" })).status).toBe(200);
  expect(seen.join()).not.toMatch(/alpha|beta/);
});

test("wrangler.toml binds the limiter under the name that the Worker reads", async () => {
  expect(await (env as Bindings).RATE_LIMITER?.limit({ key: "any" })).toEqual({ success: true });
});
