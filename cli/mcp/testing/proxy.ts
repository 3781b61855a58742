import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { mockServer } from "../../../clients/typescript/testing/mock-server.ts";
import { scriptedApi } from "../../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith, jsonLines } from "../../testing/run.ts";
import { runProxy } from "../proxy.ts";
import { eachLine } from "../transports/lines.ts";

export const PATIENCE = { timeout: 60_000, interval: 10 };

/** A command whose standard streams lead back into this process, so that a test can be the server. */
export async function commandFor(serve) {
  const server = createServer((socket) => serve(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const pipe = `process.stdin.pipe(require("net").connect(${server.address().port}, "127.0.0.1").on("close", () => process.stdin.destroy())).pipe(process.stdout)`;
  return [process.execPath, "--eval", pipe];
}

/** One end of a connection: what it has been sent, and a way to speak. */
function endOf(input, output) {
  const lines = [];
  let taken = 0;
  eachLine(input, (line) => lines.push(line));
  const nextLine = async () => {
    await vi.waitUntil(() => lines.length > taken, PATIENCE);
    return lines[taken++];
  };
  return {
    lines,
    nextLine,
    next: async () => JSON.parse(await nextLine()),
    send: (message) =>
      output.write(
        `${typeof message === "string" ? message : JSON.stringify({ jsonrpc: "2.0", ...message })}\n`,
      ),
    leave: () => output.end(),
  };
}

/** A new home folder, whose proxies run in this process and ask a scripted API. */
export async function machine({ api = scriptedApi, files = {} } = {}) {
  const home = await folderWith(files);
  const { url, requests } = await mockServer(api);
  const env = { HOME: home, DRIFTGATE_URL: url };
  const state = join(home, ".local/state/driftgate");

  function start(words, flags = {}, moreEnv = {}) {
    const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
    const stop = new AbortController();
    let said = "";
    let code = 0;
    stderr.on("data", (chunk) => {
      said += chunk;
    });
    const io = { env: { ...env, ...moreEnv }, stdin, stdout, stderr, setExitCode: (given) => (code = given) };
    const ended = runProxy(
      words,
      { mode: "enforce", name: "desk", session: "s", ...flags },
      stop.signal,
      io,
    ).then(() => code);
    const close = () => {
      stop.abort();
      return ended;
    };
    onTestFinished(close);
    const listening = async () => (await vi.waitUntil(() => /at (http\S+)/.exec(said), PATIENCE))[1];
    return { stdin, stdout, ended, close, listening, said: () => said, client: () => endOf(stdout, stdin) };
  }

  /** A proxy of which the test is both the client and the server. */
  async function wire(flags = {}) {
    let server: ReturnType<typeof endOf>;
    const command = await commandFor((socket) => {
      server = endOf(socket, socket);
    });
    const proxy = start(command, flags);
    const client = proxy.client();
    await vi.waitUntil(() => server, PATIENCE);
    let lastId = 100;
    /** The client asks, the server gives `result`, and this is the reply that the client gets. */
    async function exchange(method, params, result) {
      client.send({ id: ++lastId, method, params });
      server.send({ id: (await server.next()).id, result });
      return client.next();
    }
    return {
      ...proxy,
      client,
      server,
      exchange,
      list: async (...tools) => (await exchange("tools/list", {}, { tools })).result.tools,
      read: (text, name = "read_mail") => exchange("tools/call", { name, arguments: {} }, textResult(text)),
      /** For a call that the server never sees. */
      refused(name, args = {}, more = {}) {
        client.send({ id: ++lastId, method: "tools/call", params: { name, arguments: args, ...more } });
        return client.next();
      },
    };
  }

  const logPath = join(state, "logs/mcp.jsonl");
  return {
    home,
    state,
    start,
    wire,
    cli: (...args) => driftgate(["mcp", ...args], { env }),
    log: () => (existsSync(logPath) ? jsonLines(readFileSync(logPath, "utf8")) : []),
    lastRun: () => JSON.parse(requests.findLast(({ url }) => url.startsWith("/trajectory")).body),
  };
}

export function textResult(text) {
  return { content: [{ type: "text", text }] };
}

export function tool(name, description, more = {}) {
  return { name, description, inputSchema: { type: "object" }, ...more };
}
