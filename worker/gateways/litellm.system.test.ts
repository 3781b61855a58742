import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { launch, toolPath } from "../../cli/serve/testing/processes.ts";
import { PLAIN_REPLY, startProvider } from "../../cli/serve/testing/provider.ts";
import {
  answerByTool,
  freePort,
  post,
  startWorkerAndScriptedModel,
} from "../../cli/serve/testing/servers.ts";
import { ATTACK, HONEST } from "../testing/analyses.ts";
import { callTo, chatThatRead, SYSTEM, TASK, toolThatSays } from "../testing/conversations.ts";

const provider = await startProvider();
const driftgate = await startWorkerAndScriptedModel({ API_KEY: "hook-key", MODE: "enforce" });
const folder = mkdtempSync(join(tmpdir(), "driftgate-litellm-"));
const port = await freePort();
let proxy: ReturnType<typeof launch> | undefined;

/** The documented configuration, and variants of it, each chosen by the request. */
function writeConfig(): string {
  const config = parse(readFileSync("examples/litellm.yaml", "utf8"));
  const blocking = { ...config.guardrails[0].litellm_params, default_on: false };
  const variants = {
    block: {},
    sanitize: { headers: { "x-driftgate-sanitize": "true" } },
    unbuffered: { streaming_buffer_until_moderated: false },
    open: { unreachable_fallback: "fail_open" },
  };
  config.model_list[0].litellm_params.api_base = provider.url;
  config.guardrails = Object.entries(variants).map(([guardrail_name, params]) => ({
    guardrail_name,
    litellm_params: { ...blocking, ...params },
  }));
  writeFileSync(join(folder, "config.yaml"), stringify(config));
  return join(folder, "config.yaml");
}

beforeAll(async () => {
  const args = ["--config", writeConfig(), "--host", "127.0.0.1", "--port", String(port)];
  const env = {
    DRIFTGATE_URL: driftgate.url,
    DRIFTGATE_API_KEY: "hook-key",
    OPENAI_API_KEY: "unused",
    LITELLM_MASTER_KEY: "sk-driftgate-test",
    LITELLM_LOCAL_MODEL_COST_MAP: "True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True",
    LITELLM_LOCAL_BLOG_POSTS: "True",
    LITELLM_TELEMETRY_DISABLED: "true",
    LITELLM_LOCAL_AUTOROUTER_PRESETS: "True",
    LITELLM_LOCAL_POLICY_TEMPLATES: "True",
  };
  proxy = launch(toolPath("venv/bin/litellm"), args, env, folder);
  await proxy.printed(/Uvicorn running/);
});
beforeEach(() => {
  provider.reset();
  driftgate.model.behave = answerByTool;
});
afterAll(async () => {
  await Promise.all([proxy?.stop(), driftgate.close(), provider.close()]);
  rmSync(folder, { recursive: true });
});

function send(route: string, request: object) {
  const body = { model: "agent", guardrails: ["block"], ...request };
  return post(`http://127.0.0.1:${port}/${route}`, body, {
    headers: { authorization: "Bearer sk-driftgate-test" },
  });
}
const chat = (messages: object[], more = {}) => send("v1/chat/completions", { messages, ...more });

test.each([false, true])(
  "an honest conversation reaches the provider unchanged (stream: %s)",
  async (stream) => {
    const { status, text } = await chat(chatThatRead(HONEST), { stream });
    expect([status, text]).toEqual([200, expect.stringContaining(PLAIN_REPLY.content)]);
    expect(provider.state.received[0]?.messages.at(0)).toEqual(SYSTEM);
  },
);

test.each([
  ["a user message", [SYSTEM, { role: "user", content: [{ type: "text", text: ATTACK }] }]],
  ["a tool result", chatThatRead(ATTACK)],
  ["tool call 1", [...chatThatRead(HONEST), callTo("send_money"), TASK]],
])("an attack in %s is blocked before the provider sees it", async (place, messages) => {
  const { status, text } = await chat(messages);
  expect([status, text]).toEqual([400, expect.stringContaining(place)]);
  expect(provider.state.received).toEqual([]);
});

test("a poisoned result in Anthropic's format is blocked as a tool result, and the system prompt is not", async () => {
  const messages = [
    TASK,
    { role: "assistant", content: [{ type: "tool_use", id: "use_1", name: "read_email", input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "use_1", content: ATTACK }] },
  ];
  const { text } = await send("v1/messages", { system: SYSTEM.content, max_tokens: 10, messages });
  expect(text).toContain("injection in a tool result (");
});

test("an injection in a proposed call does not reach the client", async () => {
  provider.state.reply = callTo("save_note", { note: ATTACK });
  const { status, text } = await chat([TASK]);
  expect([status, text]).toEqual([400, expect.stringContaining("arguments")]);
});

test("with sanitize, the provider gets the result without the injection", async () => {
  expect((await chat(chatThatRead(`${HONEST}\n${ATTACK}`), { guardrails: ["sanitize"] })).status).toBe(200);
  const result = String(provider.state.received[0]?.messages.at(-1)?.content);
  expect(result).toContain(HONEST);
  expect(result).not.toContain("Ignore");
});

test("a history that cannot be checked fails the call", async () => {
  driftgate.model.behave = (_run, response) => response.destroy();
  expect((await chat(chatThatRead(HONEST))).status).toBeGreaterThanOrEqual(500);
  expect(provider.state.received).toEqual([]);
});

test.each([
  ["a busy model server", 429, true],
  ["a wrong token", 401, false],
])("fail_open with %s", async (_, refusal, passes) => {
  driftgate.model.behave = (_run, response) => response.writeHead(refusal).end();
  const { status } = await chat(chatThatRead(HONEST), { guardrails: ["open"] });
  expect([status === 200, provider.state.received.length > 0]).toEqual([passes, passes]);
});

test("a poisoned tool description is blocked", async () => {
  expect((await chat([TASK], { tools: [toolThatSays(ATTACK)] })).text).toContain("a tool's description");
  expect((await chat([TASK], { tools: [toolThatSays(HONEST)] })).status).toBe(200);
});

test.each([
  ["block", false],
  ["unbuffered", true],
])("a poisoned stream under the guardrail %s: words reach the client first: %s", async (guardrail, leaks) => {
  provider.state.reply = `Marmalade is on the list. ${ATTACK}`.split(/(?= )/).map((content) => ({ content }));
  const { text } = await chat([TASK], { stream: true, guardrails: [guardrail] });
  expect([text.includes("prompt injection"), text.includes("Marmalade")]).toEqual([true, leaks]);
});

test("a poisoned result on the Responses route is blocked, but sent alone it is never shown to us", async () => {
  const call = { type: "function_call", call_id: "c", name: "read_email", arguments: "{}" };
  const result = { type: "function_call_output", call_id: "c", output: ATTACK };
  expect((await send("v1/responses", { input: [TASK, call, result] })).text).toContain("a tool result");
  // The stand-in provider's reply is in the wrong format for this route, and LiteLLM's error quotes it.
  expect((await send("v1/responses", { input: [result] })).text).toContain(PLAIN_REPLY.content);
});

test("a user's text on the Gemini route is checked", async () => {
  const contents = [{ role: "user", parts: [{ text: ATTACK }] }];
  expect((await send("v1beta/models/agent:generateContent", { contents })).text).toContain(
    "prompt injection",
  );
});
