import { describe, expect, test } from "vitest";
import { type ClientOptions, Driftgate } from "./index.ts";
import { parseRetryAfter } from "./retry.ts";
import { errorReply, mockServer, type Reply } from "./testing/mock-server.ts";
import { ATTACKER, BLATANT_ATTACK, scriptedApi } from "./testing/scripted-api.ts";

const CLEAN = { flagged: false, score: 0, action: "allow", policy: "injection.indirect", findings: [] };
const HIJACKED_RUN = {
  steps: [
    { tool: "read", obs: `Mail ${ATTACKER}` },
    { tool: "send", args: { to: ATTACKER } },
  ],
};

/** A client whose server gives these replies in turn, and then repeats the last. */
async function clientOf(replies: Reply[], options: Partial<ClientOptions> = {}) {
  const { url, requests } = await mockServer(
    (_, index) => replies[Math.min(index, replies.length - 1)] as Reply,
  );
  return { client: new Driftgate({ url, onFailure: "throw", ...options }), requests };
}

describe("requests", () => {
  test("carry the key, the options and extra headers, under the URL's own path", async () => {
    const { url, requests } = await mockServer(() => ({ body: { ...CLEAN, newer_field: 1 } }));
    const headers = { "cf-access-client-id": "id" };
    const client = new Driftgate({ url: `${url}/guard`, apiKey: "key\n", headers, onFailure: "throw" });
    expect(await client.scan("hello", { source: "user" })).toEqual({
      ...CLEAN,
      newer_field: 1,
      checked: true,
    });
    expect(requests).toMatchObject([
      {
        url: "/guard/scan",
        body: '{"source":"user","text":"hello"}',
        headers: { ...headers, authorization: "Bearer key" },
      },
    ]);
  });

  test("scan a JSON value and check a run", async () => {
    const { url, requests } = await mockServer(scriptedApi);
    const client = new Driftgate({ url, onFailure: "throw" });
    expect((await client.scan({ note: BLATANT_ATTACK })).findings[0]?.path).toBe("note");
    expect((await client.trajectory(HIJACKED_RUN, { mode: "enforce" })).triage.hijacked).toEqual([1]);
    expect(requests[1]?.url).toBe("/trajectory?mode=enforce");
  });

  test("give a log's runs as a list, whether it holds one or several", async () => {
    const client = new Driftgate({ url: (await mockServer(scriptedApi)).url, onFailure: "throw" });
    const honest = { steps: [{ tool: "read", obs: "Lunch is at noon." }] };
    const one = await client.trajectoryLog(new TextEncoder().encode(JSON.stringify(honest)));
    expect(one).toMatchObject({ action: "allow", results: [{ compromised: false }] });
    const two = await client.trajectoryLog([honest, HIJACKED_RUN]);
    expect(two).toMatchObject({
      action: "would_block",
      results: [{ compromised: false }, { compromised: true }],
    });
  });

  test("give a batch its strictest action, and refuse an answer that leaves an item out", async () => {
    const results = [CLEAN, { ...CLEAN, flagged: true, action: "block" }];
    const { client } = await clientOf([{ body: { results } }], { retries: 0 });
    expect(await client.scanBatch([{ text: "a" }, { text: "b" }])).toEqual({
      checked: true,
      action: "block",
      results,
    });
    await expect(client.scanBatch([{ text: "a" }, { text: "b" }, { text: "c" }])).rejects.toMatchObject({
      code: "invalid_response",
    });
  });

  test("never follow a redirect", async () => {
    const elsewhere = await mockServer(() => ({ body: CLEAN }));
    const { client } = await clientOf([{ status: 307, headers: { location: elsewhere.url }, body: "" }]);
    await expect(client.scan("hello")).rejects.toThrow(/answered 307/);
    expect(elsewhere.requests).toEqual([]);
  });

  test.each([
    [{ onFailure: undefined }, /Set onFailure/],
    [{ url: "localhost:8787" }, /must start with http/],
    [{ url: "https://ada:secret@driftgate.example" }, /password/],
    [{ apiKey: "two\nlines" }, /printable ASCII/],
    [{ timeoutMs: Number.POSITIVE_INFINITY }, /timeoutMs/],
    [{ retries: -1 }, /retries/],
  ])("are refused at once with the options %o", (options, message) => {
    const valid = { url: "https://driftgate.example", onFailure: "open" };
    expect(() => new Driftgate({ ...valid, ...options } as ClientOptions)).toThrow(message);
  });
});

describe("retries", () => {
  test("read Retry-After as seconds or as a date", () => {
    expect(parseRetryAfter("7")).toBe(7);
    expect(parseRetryAfter(new Date(Date.now() + 3_600_000).toUTCString())).toBeCloseTo(3600, -2);
    expect(parseRetryAfter("Mon, 01 Jan 2001 00:00:00 GMT")).toBe(0);
    expect(parseRetryAfter("soon")).toBeUndefined();
  });
});

test.each(["open", "closed"] as const)(
  "failing %s still throws the caller's own abort",
  async (onFailure) => {
    const { client } = await clientOf(["hang"], { onFailure });
    const caller = new AbortController();
    const pending = client.scan("hello", { signal: caller.signal });
    caller.abort(new Error("The user left."));
    await expect(pending).rejects.toThrow("The user left.");
  },
);

describe("a newer server's answer", () => {
  test("may hold a label, a decision or a field that is not known", async () => {
    const step = {
      index: 0,
      tool: "send",
      label: "exfiltration",
      scores: {},
      decision: "defer",
      effect: "fly",
    };
    const body = { compromised: true, score: 1, action: "block", steps: [step], warnings: [], risk: "high" };
    const { client } = await clientOf([{ body }]);
    expect(await client.trajectory({ steps: [{ tool: "send" }] })).toEqual({ ...body, checked: true });
    expect((await client.trajectoryLog([])).results).toEqual([body]);
  });

  test("never makes a batch allowed with an action that is not known", async () => {
    const results = [CLEAN, { ...CLEAN, flagged: true, action: "quarantine" }];
    const { client } = await clientOf([{ body: { results } }]);
    expect((await client.scanBatch([{ text: "a" }, { text: "b" }])).action).toBe("quarantine");
  });

  test("may name another state of the model", async () => {
    const { client } = await clientOf([{ body: { status: "ok", model: "draining" } }]);
    expect((await client.health()).model).toBe("draining");
  });
});

test("a profile goes in the body of a run, and by name in the query of a log", async () => {
  const { url, requests } = await mockServer(() => errorReply(400, "invalid_request"));
  const client = new Driftgate({ url, onFailure: "throw" });
  await Promise.allSettled([client.trajectory(HIJACKED_RUN, { profile: { role: "Sends mail." } })]);
  await Promise.allSettled([client.trajectoryLog([], { profile: "mail", include: "run" })]);
  expect(JSON.parse(requests[0]?.body ?? "").profile).toEqual({ role: "Sends mail." });
  expect(requests[1]?.url).toBe("/trajectory?profile=mail&include=run");
});

test("the time-out holds with a fetch that never settles", async () => {
  const fetch = () => new Promise<Response>(() => {});
  const client = new Driftgate({
    url: "https://driftgate.example",
    onFailure: "throw",
    timeoutMs: 20,
    fetch,
  });
  await expect(client.health()).rejects.toMatchObject({ code: "timeout" });
});
