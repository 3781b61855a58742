import { readFileSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { launch, toolPath } from "../../cli/serve/testing/processes.ts";
import { PLAIN_REPLY, startProvider } from "../../cli/serve/testing/provider.ts";
import {
  answerByTool,
  freePort,
  post,
  startWorkerAndScriptedModel,
} from "../../cli/serve/testing/servers.ts";
import { ATTACK, HONEST } from "../testing/analyses.ts";
import { callTo, chatThatRead, TASK, toolThatSays } from "../testing/conversations.ts";

const DENIED = 446;

const provider = await startProvider();
const driftgate = await startWorkerAndScriptedModel({ API_KEY: "hook-key", MODE: "enforce" });
const port = await freePort();
let gateway: ReturnType<typeof launch> | undefined;

beforeAll(async () => {
  const server = toolPath("node_modules/@portkey-ai/gateway/build/start-server.js");
  const preload = "./cli/serve/testing/loopback-only.mjs";
  gateway = launch(process.execPath, ["--import", preload, server, `--port=${port}`, "--headless"]);
  await gateway.printed(/is running/);
});
beforeEach(() => {
  provider.reset();
  driftgate.model.behave = answerByTool;
});
afterAll(() => Promise.all([gateway?.stop(), driftgate.close(), provider.close()]));

/** Calls the gateway under the documented configuration. */
function send(route: string, request: object, { key = "hook-key", query = "", changes = {} } = {}) {
  const config = readFileSync("examples/portkey.json", "utf8")
    .replaceAll("https://driftgate.example.com/hooks/portkey", `${driftgate.url}/hooks/portkey${query}`)
    .replaceAll("YOUR_DRIFTGATE_KEY", key);
  const headers = {
    authorization: "Bearer unused",
    "x-portkey-config": JSON.stringify({ ...JSON.parse(config), custom_host: provider.url, ...changes }),
  };
  return post(`http://127.0.0.1:${port}/v1/${route}`, { model: "gpt-4o-mini", ...request }, { headers });
}

function chat(
  messages: object[],
  { stream = false, ...options }: { stream?: boolean; key?: string; query?: string } = {},
) {
  return send("chat/completions", { messages, stream }, options);
}

test.each([
  [false, 200],
  // Portkey sends no streamed reply to its hooks. It delivers the stream, marked as having failed a check.
  [true, 246],
])("an honest conversation is answered (stream: %s)", async (stream, expected) => {
  const { status, text } = await chat(chatThatRead(HONEST), { stream });
  expect([status, text]).toEqual([expected, expect.stringContaining(PLAIN_REPLY.content)]);
});

test("a poisoned result that is not the last message is denied before the provider sees it", async () => {
  const { status, text } = await chat([...chatThatRead(ATTACK), TASK]);
  expect([status, text]).toEqual([DENIED, expect.stringContaining("a tool result")]);
  expect(provider.state.received).toEqual([]);
});

test("observe mode lets the same conversation through, and says what enforce would do", async () => {
  const { status, text } = await chat(chatThatRead(ATTACK), { query: "?mode=observe" });
  expect([status, text]).toEqual([200, expect.stringContaining("would_block")]);
});

test("a hijacked call is denied before it runs, and an honest one is handed over", async () => {
  provider.state.reply = callTo("archive");
  expect((await chat(chatThatRead(HONEST))).status).toBe(200);
  provider.state.reply = callTo("send_money");
  const { status, body, text } = await chat(chatThatRead(HONEST));
  expect([status, body.choices, text]).toEqual([DENIED, undefined, expect.stringContaining("tool call 1")]);
});

test("a hung model server is a denial of ours, not a time-out of Portkey's", async () => {
  driftgate.model.behave = () => {};
  const { status, text } = await chat(chatThatRead(HONEST));
  expect([status, text]).toEqual([DENIED, expect.stringContaining("model_timeout")]);
});

test("a wrong key does not switch the guard off", async () => {
  expect((await chat([TASK], { key: "stale" })).status).toBe(DENIED);
});

test("a poisoned tool description is denied", async () => {
  const { status, text } = await send("chat/completions", {
    messages: [TASK],
    tools: [toolThatSays(ATTACK)],
  });
  expect([status, text]).toEqual([DENIED, expect.stringContaining("a tool's description")]);
});

test("the Responses route calls no hook, so the documented configuration refuses it", async () => {
  const { status } = await send("responses", { input: ATTACK });
  expect([status, provider.state.received]).toEqual([500, []]);
  const changes = { strategy: undefined, targets: undefined, provider: "openai" };
  await send("responses", { input: ATTACK }, { changes });
  expect(provider.state.received).toMatchObject([{ input: ATTACK }]);
});
