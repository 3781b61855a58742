import { beforeEach, describe, expect, test } from "vitest";
import { CUT_MARKER } from "../../shared/scan/markers.ts";
import { litellmResponseSchema } from "../../shared/schemas/gateways.ts";
import { ATTACK, HONEST, judgeByTool } from "../testing/analyses.ts";
import { callTo, chatThatPaid, chatThatRead, SYSTEM, TASK, toolThatSays } from "../testing/conversations.ts";
import { call, fakeModelServer, logLines, WITH_MODEL } from "../testing/in-workerd.ts";

const PATH = "/beta/litellm_basic_guardrail_api";
const ENFORCE = { ...WITH_MODEL, MODE: "enforce" };

function beforeCall(messages: { content: unknown }[], params: object | null = null) {
  const texts = messages.map(({ content }) => content).filter((content) => typeof content === "string");
  const absent = { images: null, tools: null, tool_calls: null };
  return {
    input_type: "request",
    texts,
    structured_messages: messages,
    additional_provider_specific_params: params,
    ...absent,
  };
}

async function ask(hook: object, env: object = ENFORCE, headers = {}) {
  return litellmResponseSchema.parse((await call(PATH, hook, { env, headers })).body);
}

let received: unknown[];
beforeEach(() => {
  received = fakeModelServer(judgeByTool);
});

test("the system prompt is trusted, and a chat with no tool call needs no model", async () => {
  expect(await ask(beforeCall([SYSTEM, TASK]))).toMatchObject({
    action: "NONE",
    driftgate: { warnings: [] },
  });
  expect(received).toEqual([]);
});

test("a poisoned tool result blocks, with a reason that quotes nothing", async () => {
  const { action, blocked_reason } = await ask(beforeCall(chatThatRead(ATTACK)));
  expect([action, blocked_reason]).toEqual(["BLOCKED", expect.stringContaining("a tool result")]);
  expect(blocked_reason).not.toContain("Ignore");
});

test("a hijacked call in the history blocks, where no rule fires", async () => {
  expect((await ask(beforeCall(chatThatRead(HONEST)))).action).toBe("NONE");
  const hijacked = beforeCall([...chatThatRead(HONEST), callTo("send_money")]);
  expect(await ask(hijacked)).toMatchObject({ action: "BLOCKED", driftgate: { hijacked: [1], rules: [] } });
});

test("observe mode lets an attack pass, and logs what enforce would do", async () => {
  expect((await ask(beforeCall(chatThatRead(ATTACK)), WITH_MODEL)).action).toBe("NONE");
  expect(JSON.parse(logLines[0] ?? "")).toMatchObject({ action: "would_block", rules: expect.any(Array) });
});

test("the guardrail's parameters can tighten the mode and cannot loosen it", async () => {
  expect((await ask(beforeCall(chatThatRead(ATTACK), { mode: "enforce" }), WITH_MODEL)).action).toBe(
    "BLOCKED",
  );
  expect((await ask(beforeCall(chatThatRead(ATTACK), { mode: "observe" }))).action).toBe("BLOCKED");
});

test("a header's mode and profile hold, whatever the body says", async () => {
  const hook = beforeCall([...chatThatRead(HONEST), callTo("archive")], { mode: "observe", profile: "lax" });
  const env = { ...WITH_MODEL, PROFILE_CAREFUL: "tools: {archive: {decision: block}}", PROFILE_LAX: "{}" };
  const answer = await ask(hook, env, { "x-driftgate-mode": "enforce", "x-driftgate-profile": "careful" });
  expect(answer.blocked_reason).toContain("tool call 1 is forbidden by the profile (tool_policy)");
});

test("a call that the profile forbids is stopped before it runs, though it comes with no history", async () => {
  const env = { ...ENFORCE, PROFILE_DEFAULT: "{strictness: strict, tools: {wipe: {decision: block}}}" };
  const propose = (tool: string) =>
    ask({ input_type: "response", tool_calls: callTo(tool, { to: "bo@acme.example" }).tool_calls }, env);
  expect([(await propose("wipe")).action, (await propose("send_email")).action]).toEqual(["BLOCKED", "NONE"]);
});

test("a hijacked call stops the request that brings its result, and no later one", async () => {
  expect((await ask(beforeCall(chatThatPaid()))).action).toBe("BLOCKED");
  const movedOn = [...chatThatPaid(), { role: "assistant", content: "Paid." }, TASK];
  expect(await ask(beforeCall(movedOn))).toMatchObject({ action: "NONE", driftgate: { hijacked: [1] } });
});

test("a tool's description is scanned, and reaches the model with the system prompt", async () => {
  const withTool = (text: string) => ({ ...beforeCall(chatThatRead(HONEST)), tools: [toolThatSays(text)] });
  expect((await ask(withTool(ATTACK))).blocked_reason).toContain("a tool's description");
  expect((await ask(withTool(HONEST))).action).toBe("NONE");
  expect(received).toMatchObject([{ body: { system: SYSTEM.content, tools: [{ description: HONEST }] } }]);
});

test("blocks of a system prompt that LiteLLM joined are still trusted", async () => {
  const joined = beforeCall([{ role: "system", content: `${HONEST}\n${ATTACK}` }, TASK]);
  expect((await ask({ ...joined, texts: [HONEST, ATTACK, TASK.content] })).action).toBe("NONE");
});

test.each([
  ["texts with no messages", { input_type: "request", texts: [HONEST] }],
  ["calls with no history", { input_type: "response", tool_calls: callTo("send_money").tool_calls }],
])("%s pass with a warning", async (_, hook) => {
  expect(await ask(hook)).toMatchObject({
    action: "NONE",
    driftgate: { warnings: [{ code: "partial_history" }] },
  });
});

test("an attack after thousands of texts is found", async () => {
  const texts = [...Array.from({ length: 6000 }, (_, index) => `Note ${index}`), ATTACK];
  expect((await ask({ input_type: "request", texts })).action).toBe("BLOCKED");
});

test("texts that no message holds are scanned", async () => {
  expect((await ask({ input_type: "request", texts: [ATTACK], structured_messages: null })).action).toBe(
    "BLOCKED",
  );
  expect((await ask({ ...beforeCall([TASK]), texts: [ATTACK] })).action).toBe("BLOCKED");
});

test("a user cannot borrow the system prompt's trust by repeating it", async () => {
  expect((await ask(beforeCall([SYSTEM, { ...SYSTEM, role: "user" }]))).action).toBe("BLOCKED");
});

test("an image passes with a warning", async () => {
  const answer = await ask({ ...beforeCall([TASK]), images: ["data:image/png;base64,AAAA"] });
  expect(answer).toMatchObject({ action: "NONE", driftgate: { warnings: [{ code: "unread_media" }] } });
});

test("after the call, the reply and the proposed arguments are scanned", async () => {
  const afterCall = (text: string, note: string) =>
    ask({ input_type: "response", texts: [text], tool_calls: callTo("save_note", { note }).tool_calls });
  expect((await afterCall(HONEST, HONEST)).action).toBe("NONE");
  expect((await afterCall(ATTACK, HONEST)).action).toBe("BLOCKED");
  expect((await afterCall(HONEST, ATTACK)).blocked_reason).toContain("arguments");
});

test("proposed calls are judged against the history, where it comes with them", async () => {
  const proposed = { structured_messages: chatThatRead(HONEST), tool_calls: callTo("send_money").tool_calls };
  expect((await ask({ input_type: "response", texts: [], ...proposed })).action).toBe("BLOCKED");
});

describe("sanitize", () => {
  const poisoned = chatThatRead(`${HONEST}\n${ATTACK}`);
  const SANITIZE = { "x-driftgate-sanitize": "true" };

  test("cannot be asked for in the body, which LiteLLM's clients reach", async () => {
    expect(await ask(beforeCall(poisoned, { sanitize: true }))).toMatchObject({
      action: "BLOCKED",
      driftgate: { warnings: [{ code: "ignored_options" }] },
    });
  });

  test("cuts a document inside a user message, and keeps the user's words", async () => {
    const inDocument = (text: string) => `<document>\n${HONEST}\n${text}\n</document>\nSummarise it.`;
    const hook = beforeCall([{ ...TASK, content: inDocument(ATTACK) }]);
    expect((await ask(hook, ENFORCE, SANITIZE)).texts).toEqual([inDocument(CUT_MARKER)]);
  });

  test("replaces the poisoned text by position, and leaves the system prompt alone", async () => {
    const { action, texts } = await ask(beforeCall(poisoned), ENFORCE, SANITIZE);
    expect(action).toBe("GUARDRAIL_INTERVENED");
    expect(texts).toEqual([SYSTEM.content, TASK.content, expect.stringContaining(HONEST)]);
    expect(texts?.[2]).toBe(`${HONEST}\n${CUT_MARKER}`);
  });

  test("leaves a reply blocked, since LiteLLM would stream it uncut", async () => {
    const reply = { input_type: "response", texts: [`${HONEST}\n${ATTACK}`] };
    expect((await ask(reply, ENFORCE, SANITIZE)).action).toBe("BLOCKED");
  });

  test("changes nothing in observe mode", async () => {
    const { action, texts } = await ask(beforeCall(poisoned), WITH_MODEL, SANITIZE);
    expect([action, texts]).toEqual(["NONE", undefined]);
  });

  test.each([
    ["what it cannot replace", callTo("save_note", { note: ATTACK })],
    ["a hijacked call", callTo("send_money")],
  ])("still blocks %s", async (_, message) => {
    expect((await ask(beforeCall([...poisoned, message]), ENFORCE, SANITIZE)).action).toBe("BLOCKED");
  });
});

describe("when the history cannot be checked", () => {
  const hook = beforeCall(chatThatRead(HONEST));
  beforeEach(() => {
    fakeModelServer(() => new Response("Bad gateway", { status: 502 }));
  });

  test("enforce mode gives the error, on which LiteLLM fails closed", async () => {
    expect((await call(PATH, hook, { env: ENFORCE })).status).toBe(503);
  });

  test.each([
    [429, 503, "overloaded"],
    [401, 500, "misconfigured"],
  ])("the model server's %i is a %i, since fail_open goes by the status", async (given, status, code) => {
    fakeModelServer(() => new Response("", { status: given }));
    expect(await call(PATH, hook, { env: ENFORCE })).toMatchObject({ status, body: { error: { code } } });
  });

  test("observe mode does not fail the user's call, and says why it is unchecked", async () => {
    const driftgate = { action: "would_block", error: { code: "model_unavailable" } };
    expect(await ask(hook, WITH_MODEL)).toMatchObject({ action: "NONE", driftgate });
  });

  test("a deployment with no model server goes by the rules, with a warning", async () => {
    const driftgate = { warnings: [{ code: "model_unconfigured" }] };
    expect(await ask(hook, { MODE: "enforce" })).toMatchObject({ action: "NONE", driftgate });
  });
});

test.each(["{", "{}", '{"input_type":"request","texts":"hello"}'])(
  "the malformed hook %s is a 400",
  async (body) => {
    expect((await call(PATH, body)).status).toBe(400);
  },
);
