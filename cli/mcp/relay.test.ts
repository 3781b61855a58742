import { describe, expect, test, vi } from "vitest";
import { BLATANT_ATTACK, scriptedApi } from "../../clients/typescript/testing/scripted-api.ts";
import { defaultName } from "./identity.ts";
import { machine, PATIENCE, textResult, tool } from "./testing/proxy.ts";

const CALL = { id: 1, method: "tools/call", params: { name: "pay", arguments: { amount: 5 } } };
const PING = { id: "p", method: "ping" };

/** An API that gives no verdict until it is released. */
function slowApi() {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { api: (request) => released.then(() => scriptedApi(request)), release };
}

describe.each(["observe", "enforce"])("in %s mode", (mode) => {
  test("messages arrive as they were written, and in order", async () => {
    const { client, server } = await (await machine()).wire({ mode });
    const call =
      '{"id": 1, "jsonrpc":"2.0", "method":"tools/call","params":{"name":"get","arguments":{"n":12345678901234567891}}}';
    client.send(call);
    expect(await server.nextLine()).toBe(call);
    const fromServer = [
      '{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"caf\\u00e9 \u2028 is open"}}',
      '{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}',
      '{"jsonrpc":"2.0","id":1,"method":"roots/list"}',
      '{"jsonrpc":"2.0","method":"later/revision","params":{"x":1.0}}',
      '{"jsonrpc":"2.0","id":1,"error":{"code":-1,"message":"It failed.","data":{"n":12345678901234567891}}}',
    ];
    for (const line of fromServer) server.send(line);
    await vi.waitUntil(() => client.lines.length === fromServer.length, PATIENCE);
    expect(client.lines).toEqual(fromServer);
    client.send('{"jsonrpc":"2.0","id":1,"result":{"roots":[]}}');
    expect(await server.nextLine()).toBe('{"jsonrpc":"2.0","id":1,"result":{"roots":[]}}');
  });
});

test("observe mode waits for no check, and finishes them before it exits", async () => {
  const { api, release } = slowApi();
  const { wire, log } = await machine({ api });
  const { read, client, ended } = await wire({ mode: "observe" });
  expect((await read(BLATANT_ATTACK)).result).toEqual(textResult(BLATANT_ATTACK));
  client.leave();
  release();
  expect(await ended).toBe(0);
  expect(log()).toMatchObject([
    { version: 1, server: "desk", mode: "observe", verdict: "flagged", subject: "read_mail" },
  ]);
});

test("a call that is cancelled while it is judged never reaches the server", async () => {
  const { api, release } = slowApi();
  const { client, server, read } = await (await machine({ api })).wire();
  client.send(CALL);
  client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
  client.send(PING);
  expect(await server.next()).toMatchObject(PING);
  release();
  await read("Nothing new.");
  expect(server.lines.join()).not.toMatch(/pay|cancelled/);
});

test("the client sees only what was checked", async () => {
  const { client, server, said } = await (await machine()).wire();
  client.send({ id: 1, method: "tools/list" });
  await server.next();
  const tools = [tool("unchecked", "Has no finding, and was never remembered.")];
  server.send({ id: "1", result: { tools } });
  server.send({ id: 1, method: "ping", result: { tools } });
  server.send("Listening on \u001b[31mport 1");
  server.send(`{"jsonrpc":"2.0","id":1,"result":{"tools":${JSON.stringify(tools)},\r"tools":[]}}`);
  expect(await client.nextLine()).toBe('{"jsonrpc":"2.0","id":1,"result":{"tools":[]}}');
  expect(said()).toContain("no MCP message: Listening on \\u{1b}[31mport 1");
});

test("a client's faulty line gets an error, and the next is served", async () => {
  const { client, exchange } = await (await machine()).wire();
  client.send("{");
  client.send(JSON.stringify([CALL]));
  expect([(await client.next()).error.code, (await client.next()).error.code]).toEqual([-32700, -32600]);
  expect((await exchange("ping", {}, {})).result).toEqual({});
});

test("open requests are answered after the client's input ends", async () => {
  const { client, server, ended } = await (await machine()).wire();
  client.send(CALL);
  client.leave();
  server.send({ id: (await server.next()).id, result: textResult("Paid.") });
  expect([await ended, (await client.next()).result]).toEqual([0, textResult("Paid.")]);
});

describe("approval", () => {
  async function asking() {
    const { wire, home } = await machine({ files: { "p.yaml": "tools: {pay: {decision: ask}}" } });
    return wire({ profile: `${home}/p.yaml` });
  }

  test("a client that cannot ask gets a refusal", async () => {
    const { refused, exchange } = await asking();
    await exchange("initialize", { capabilities: { elicitation: { url: {} } } }, {});
    expect((await refused("pay")).result.content[0].text).toMatch(
      /\(tool_policy\), and this client cannot ask/,
    );
  });

  test("other calls go on while the user thinks, and a cancelled call's question is taken back", async () => {
    const { client, server, exchange, read } = await asking();
    await exchange("initialize", { capabilities: { elicitation: {} } }, {});
    client.send(CALL);
    const question = await client.next();
    expect(question.params.message).toContain('Arguments: {"amount":5}');
    await read("Nothing new.");
    client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    expect(await client.next()).toMatchObject({
      method: "notifications/cancelled",
      params: { requestId: question.id },
    });
    client.send({ id: question.id, result: { action: "accept", content: { approve: true } } });
    await read("Still nothing.");
    expect(server.lines.join()).not.toMatch(/pay|approve/);
  });

  test("from 2026-07-28, one approval is for one call with those arguments", async () => {
    const { refused, client, server } = await asking();
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
    };
    async function approval() {
      const { requestState } = (await refused("pay", { amount: 5 }, { _meta })).result;
      return {
        _meta,
        requestState,
        inputResponses: { [requestState]: { action: "accept", content: { approve: true } } },
      };
    }
    expect((await refused("pay", { amount: 500 }, await approval())).result).toMatchObject({
      resultType: "complete",
      isError: true,
    });
    const given = await approval();
    client.send({ ...CALL, params: { ...CALL.params, ...given } });
    expect((await server.next()).params).toEqual({ ...CALL.params, _meta });
    expect((await refused("pay", { amount: 5 }, given)).result.isError).toBe(true);
  });
});

describe("a server's command", () => {
  async function run(script, env = {}) {
    const proxy = (await machine()).start([process.execPath, "--eval", script], {}, env);
    return { proxy, client: proxy.client() };
  }

  test("that ends gives its exit code, and an error for each open request", async () => {
    const { proxy, client } = await run('process.stdin.once("data", () => process.exit(7))');
    client.send(PING);
    expect((await client.next()).error.message).toBe("The server ended with exit code 7.");
    expect(await proxy.ended).toBe(7);
  });

  test("gets the environment without Driftgate's key, and is stopped even if it will not", async () => {
    const script =
      'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000); console.error(Object.keys(process.env).join(), "ready")';
    const { proxy } = await run(script, { DRIFTGATE_API_KEY: "k", OWN_TOKEN: "t" });
    await vi.waitUntil(() => proxy.said().includes("ready"), PATIENCE);
    expect(proxy.said()).toContain("OWN_TOKEN");
    expect(proxy.said()).not.toContain("DRIFTGATE_API_KEY");
    expect(await proxy.close()).toBe(0);
  });
});

test.each([
  [[], "Name the server"],
  [["--", "/no/such/program"], "did not start: there is no such program"],
  [["ftp://files.example"], "http or https"],
  [["http://127.0.0.1:1/mcp", "more"], "nothing after"],
  [["--header", "A: b", "--", "server"], "is for a server's URL"],
  [["--header", "Bearer secret", "http://127.0.0.1:1"], "Name: value"],
  [["--header", `A: \${UNSET}`, "http://127.0.0.1:1"], "UNSET, which is not set"],
  [["--name", "../up", "--", "server"], "letters and digits"],
  [["--listen", "0.0.0.0:80", "--", "server"], "always 127.0.0.1"],
  [["--profile", "missing.yaml", "--", "server"], "missing.yaml cannot be read"],
])("driftgate mcp %j says what is wrong", async (args, words) => {
  const { code, stdout, stderr } = await (await machine()).cli(...args);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(stderr).not.toContain("secret");
});

test.each([
  [["npx", "-y", "@modelcontextprotocol/server-filesystem@2026.8.31", "."], "server-filesystem"],
  [["node", "/opt/mail-mcp/dist/index.js"], "mail-mcp"],
  [["psql-bridge", "postgres://me:secret@server/db", "--server-key=secret"], "psql-bridge"],
  [new URL("https://mcp.example.com/sse?key=secret"), "mcp-example-com"],
])("%s is named after what the user configured", (target, stem) => {
  expect(defaultName(target)).toMatch(new RegExp(`^${stem}-[0-9a-f]{8}$`));
});
