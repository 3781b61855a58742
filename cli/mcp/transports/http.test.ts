import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { mockServer } from "../../../clients/typescript/testing/mock-server.ts";
import { desk } from "../testing/desk.ts";
import { machine, PATIENCE } from "../testing/proxy.ts";

const EVENTS = { "content-type": "text/event-stream" };
const INITIALIZE = {
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "t", version: "1" } },
};
const MODERN = {
  id: 1,
  method: "tools/list",
  params: { _meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28" } },
};
const PING = { id: 2, method: "ping" };
const reply = (id, result) => JSON.stringify({ jsonrpc: "2.0", id, result });

describe("towards a server's URL", () => {
  async function remote(answer, flags = {}, env = {}) {
    const { url, requests } = await mockServer(answer);
    const proxy = (await machine()).start([`${url}/mcp`], flags, env);
    return { proxy, requests, client: proxy.client() };
  }

  test("sends its headers, with variables filled in, and says what a 401 needs", async () => {
    const header = [`Authorization: Bearer \${TOKEN}`];
    const { client, requests } = await remote(
      () => ({ status: 401, body: "<h1>Sign in</h1>" }),
      { header },
      { TOKEN: "abc" },
    );
    client.send(INITIALIZE);
    expect(await client.next()).toMatchObject({
      id: 1,
      error: { message: expect.stringMatching(/HTTP 401.*--header/) },
    });
    expect(requests[0].headers.authorization).toBe("Bearer abc");
  });

  test("follows a redirect within the origin, and no other", async () => {
    const other = await mockServer(() => ({ body: reply(2, {}) }));
    const { client } = await remote(({ url }, index) => {
      if (url === "/mcp/") return { body: reply(2, { found: true }) };
      return { status: 307, headers: { location: index === 0 ? "/mcp/" : other.url }, body: "" };
    });
    client.send(PING);
    expect((await client.next()).result).toEqual({ found: true });
    client.send(PING);
    expect((await client.next()).error.message).toContain("HTTP 307");
    expect(other.requests).toEqual([]);
  });

  test("takes up a stream that closed before its reply", async () => {
    const { client, requests } = await remote((_, index) => ({
      headers: EVENTS,
      body:
        index === 0
          ? "id: e1\nretry: 1\ndata:\n\n"
          : 'id: e2\ndata: {"jsonrpc":"2.0",\ndata: "id":2,"result":{}}\n\n',
    }));
    client.send(PING);
    expect(await client.next()).toEqual({ jsonrpc: "2.0", id: 2, result: {} });
    expect(requests[1].headers["last-event-id"]).toBe("e1");
  });

  test.each([
    ["drop", "No reply from 127.0.0.1"],
    [{ headers: EVENTS, body: ": nothing\n\n" }, "ended before the reply"],
    [
      { status: 400, body: { jsonrpc: "2.0", id: null, error: { code: -32000, message: "No session." } } },
      "No session.",
    ],
  ])("answers a request that fails as %j", async (answer, words) => {
    const { client } = await remote(() => answer);
    client.send(PING);
    expect(await client.next()).toMatchObject({ id: 2, error: { message: expect.stringContaining(words) } });
  });

  test("ends when the server has ended the session", async () => {
    const { client, proxy, requests } = await remote((_, index) =>
      index === 0
        ? { headers: { "mcp-session-id": "x" }, body: reply(1, { protocolVersion: "2025-11-25" }) }
        : { status: 404, body: "" },
    );
    client.send(INITIALIZE);
    await client.next();
    client.send(PING);
    expect((await client.next()).error.message).toContain("ended the session");
    expect(await proxy.ended).toBe(2);
    expect(requests[1].headers).toMatchObject({
      "mcp-session-id": "x",
      "mcp-protocol-version": "2025-11-25",
    });
  });
});

describe("towards HTTP clients", () => {
  async function listener(env = {}) {
    const server = desk();
    const url = await (await machine()).start(await server.url(), { listen: 0 }, env).listening();
    async function send(message, headers = {}, method = "POST") {
      const body = typeof message === "string" ? message : JSON.stringify({ jsonrpc: "2.0", ...message });
      const sent = request(url, { method, headers: { "content-type": "application/json", ...headers } });
      const [response] = await once(sent.end(method === "POST" ? body : undefined), "response");
      return { status: response.statusCode, headers: response.headers, body: await text(response) };
    }
    return { url, send, server };
  }

  test("refuses what no client of this machine would send", async () => {
    const { send } = await listener();
    const answers = await Promise.all([
      send(INITIALIZE, { origin: "https://page.example" }),
      send(INITIALIZE, { host: "page.example" }),
      send(INITIALIZE, { "content-type": "text/plain" }),
      send("{"),
      send(JSON.stringify([INITIALIZE])),
      send(PING),
      send(PING, { "mcp-session-id": "unknown" }),
      send("", {}, "GET"),
      send(MODERN, { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call" }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 415, 400, 400, 400, 404, 405, 400]);
    expect(JSON.parse(answers.at(-1).body)).toMatchObject({ id: 1, error: { code: -32020 } });
  });

  test("asks for the token where one is set, and ends a session at both ends", async () => {
    const { send, server } = await listener({ DRIFTGATE_MCP_TOKEN: "right" });
    expect((await send(INITIALIZE, { authorization: "Bearer wrong" })).status).toBe(401);
    const authorization = "Bearer right";
    const session = {
      authorization,
      "mcp-session-id": (await send(INITIALIZE, { authorization })).headers["mcp-session-id"],
    };
    expect((await send(PING, session)).status).toBe(200);
    expect((await send("", session, "DELETE")).status).toBe(200);
    await vi.waitUntil(() => server.events.includes("session ended"), PATIENCE);
    expect((await send(PING, session)).status).toBe(404);
  });

  test("answers with an error where a reply is too deep to be given its id", async () => {
    const deep = `{"jsonrpc":"2.0","id":1,"result":{"x":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`;
    const { url } = await mockServer(() => ({ body: deep }));
    const listening = await (await machine()).start([url], { listen: 0, mode: "observe" }).listening();
    const headers = {
      "content-type": "application/json",
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/list",
    };
    const response = await fetch(listening, {
      method: "POST",
      headers,
      body: JSON.stringify({ ...MODERN, id: "own" }),
    });
    expect(await response.json()).toMatchObject({ id: "own", error: { code: -32603 } });
  });

  test("names a port that is in use", async () => {
    const { port } = new URL((await listener()).url);
    const { code, stderr } = await (await machine()).cli("--listen", port, "--", "server");
    expect([code, stderr]).toEqual([2, `error: Cannot listen on port ${port}: it is in use.\n`]);
  });
});
