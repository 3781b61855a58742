import { exports } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call, fakeModelServer, never, WITH_MODEL } from "./testing/in-workerd.ts";

test("as deployed, with nothing set, it is healthy and refuses to scan", async () => {
  const health = await exports.default.fetch("https://driftgate.test/health");
  expect(await health.json()).toEqual({ status: "ok", model: "unconfigured" });
  const scan = await exports.default.fetch("https://driftgate.test/scan", { method: "POST", body: "{}" });
  expect([scan.status, await scan.text()]).toEqual([503, expect.stringContaining("API_KEY")]);
});

test.each([
  ["ready", () => ({ status: "ok", model: "ready" })],
  ["loading", () => ({ status: "ok", model: "loading" })],
  ["unavailable", () => new Response("Bad gateway", { status: 502 })],
  ["unavailable", never],
])("/health says when the model is %s", async (model, answer) => {
  fakeModelServer(answer);
  const { status, body } = await call("/health", undefined, { env: WITH_MODEL });
  expect([status, body]).toEqual([200, { status: "ok", model }]);
});

test("/health fails on a bad setting, so that a monitor sees it", async () => {
  expect((await call("/health", undefined, { env: { MODE: "on" } })).status).toBe(503);
});

test("an unknown path is a 404, and a wrong method a 405 that names the right one", async () => {
  const unknown = await call("/scans", {});
  expect([unknown.status, unknown.body.error.code]).toEqual([404, "not_found"]);
  const wrong = await call("/scan");
  expect([wrong.status, wrong.body.error.code, wrong.headers.get("allow")]).toEqual([
    405,
    "method_not_allowed",
    "POST",
  ]);
});

test("a trailing slash reaches the same route, behind the same key", async () => {
  expect((await call("/scan/", { text: "" })).status).toBe(200);
  expect((await call("/scan/", { text: "" }, { headers: { "x-api-key": "wrong" } })).status).toBe(401);
});

test.each(["/", "/docs"])("the page %s needs no key", async (path) => {
  const { status, headers } = await call(path, undefined, { headers: { "x-api-key": "" } });
  expect([status, headers.get("content-type")]).toEqual([200, "text/html; charset=utf-8"]);
});

test("/openapi.json describes the contract's routes from the shared schemas", async () => {
  const { openapi, paths } = (await call("/openapi.json")).body;
  expect(openapi).toBe("3.1.0");
  expect(Object.keys(paths).sort()).toEqual([
    "/beta/litellm_basic_guardrail_api",
    "/health",
    "/hooks/portkey",
    "/review/counts",
    "/review/export",
    "/review/groups",
    "/review/items",
    "/review/items/{id}",
    "/rules",
    "/scan",
    "/trajectory",
  ]);
  expect(paths["/scan"].post.requestBody.content["application/json"].schema.anyOf[0].required).toEqual([
    "text",
  ]);
});
