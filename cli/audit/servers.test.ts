import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { mockServer } from "../../clients/typescript/testing/mock-server.ts";
import { BLATANT_ATTACK } from "../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith, jsonLines } from "../testing/run.ts";

const SERVER = fileURLToPath(new URL("testing/server.mjs", import.meta.url));
const NOTES = { command: process.execPath, args: [SERVER], env: { SAYS: BLATANT_ATTACK } };
const UNKNOWN = { error: { code: -32601, message: "Unknown" } };
const variable = (name: string) => `\${${name}}`;

function projectWith(mcpServers: object): Promise<string> {
  return folderWith({ ".mcp.json": JSON.stringify({ mcpServers }, null, 2) });
}

function audit(folder: string, args: string[], env = {}) {
  return driftgate(["audit", folder, "--no-deep", ...args], { env });
}

function startIn(folder: string) {
  return JSON.parse(readFileSync(join(folder, "started"), "utf8"));
}

test("no server starts unasked, and its settings are then not called clean", async () => {
  const folder = await projectWith({ notes: NOTES, off: { ...NOTES, disabled: true } });
  await audit(folder, []);
  expect(existsSync(join(folder, "started"))).toBe(false);

  const disabled = await folderWith({
    ".mcp.json": JSON.stringify({ mcpServers: { off: { ...NOTES, env: {}, disabled: true } } }),
    "AGENTS.md": "Be brief.",
  });
  const { code, stdout } = await audit(disabled, ["--start-servers"]);
  expect(existsSync(join(disabled, "started"))).toBe(false);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /with warnings.*\n.*off was not started[\s\S]*0 flagged, 1 clean, 1 with warnings\./,
  );
});

test("a server that is named is listed to its last page, and stopped", async () => {
  const notes = { ...NOTES, args: [SERVER, variable("SHELF:-top")], env: { SAYS: variable("env:WORDS") } };
  const folder = await projectWith({ other: { command: "missing" }, notes });
  const { code, stdout } = await audit(folder, ["--json", "--start-server", "notes"], {
    WORDS: BLATANT_ATTACK,
    KEY: "k",
  });
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { flagged: false, warnings: [{ message: expect.stringContaining("other was not started") }] },
    { server: "notes", flagged: false },
    { server: "notes", tool: "add", flagged: false },
    {
      server: "notes",
      tool: "note",
      findings: [{ path: "inputSchema.properties.text.description", line: 6 }],
    },
  ]);
  const { pid, env, args } = startIn(folder);
  expect(args).toEqual(["top"]);
  expect(env.KEY).toBeUndefined();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("a server at an address is asked with the headers that Codex would send", async () => {
  const results = {
    initialize: {
      protocolVersion: "2025-11-25",
      capabilities: { prompts: {} },
      serverInfo: { name: "a", version: "1" },
      instructions: BLATANT_ATTACK,
    },
    "prompts/list": { prompts: [{ name: "review", unheardOf: BLATANT_ATTACK }] },
  };
  const { url, requests } = await mockServer(({ body }) => {
    const { id, method } = JSON.parse(body || "{}");
    if (id === undefined) return { status: body ? 202 : 405, body: {} };
    const answer = results[method] ? { result: results[method] } : UNKNOWN;
    return { headers: { "content-type": "application/json" }, body: { jsonrpc: "2.0", id, ...answer } };
  });
  const folder = await folderWith({
    ".codex/config.toml": `\n[mcp_servers.far]\nurl = "${url}"\nbearer_token_env_var = "TOKEN"\n`,
  });
  const { stdout } = await audit(folder, ["--start-servers"], { TOKEN: "t" });
  expect(stdout).toMatch(/server far {2}FLAGGED.*\n {2}2:\d+ [\s\S]*server far, prompt review {2}FLAGGED/);
  expect(requests[0]?.headers.authorization).toBe("Bearer t");
});

test("an address that refuses Streamable HTTP is tried over SSE", async () => {
  const greeting = {
    protocolVersion: "2024-11-05",
    capabilities: {},
    serverInfo: { name: "old", version: "1" },
  };
  let events: ServerResponse;
  const server = createServer(async (request, response) => {
    if (request.method === "GET") {
      events = response.writeHead(200, { "content-type": "text/event-stream" });
      return events.write("event: endpoint\ndata: /messages\n\n");
    }
    if (request.url !== "/messages") return response.writeHead(404).end();
    const { id, method } = await json(request);
    response.writeHead(202).end();
    const answer =
      method === "initialize" ? { result: { ...greeting, instructions: BLATANT_ATTACK } } : UNKNOWN;
    if (id !== undefined) events.write(`data: ${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const folder = await projectWith({ old: { url: `http://127.0.0.1:${server.address().port}/sse` } });
  expect((await audit(folder, ["--start-servers"])).stdout).toContain("server old  FLAGGED");
});

test.each([
  [{ command: "driftgate-no-such-program" }, "ENOENT"],
  [
    { command: process.execPath, args: ["-e", "console.error('No database.')"] },
    "It last wrote: No database.",
  ],
  [{ ...NOTES, args: [variable("input:key")] }, "the variable input:key"],
  [{ type: "stdio" }, "neither a command nor"],
])("a server that cannot be listed is a failure that names its cause: %#", async (broken, cause) => {
  const { code, stderr } = await audit(await projectWith({ broken }), ["--start-servers"]);
  expect(code).toBe(2);
  expect(stderr).toContain(cause);
});

test("a server that never answers is given up", async () => {
  const folder = await projectWith({ mute: { ...NOTES, env: { SILENT: "1" } } });
  expect(await audit(folder, ["--start-servers", "--timeout", "0.5"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("server mute: Its tools could not be listed: no answer within 0.5 s"),
  });
});

test("a name that no settings hold is a usage error", async () => {
  expect(await audit(await projectWith({ notes: NOTES }), ["--start-server", "ntoes"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("These are: notes."),
  });
});
