import { beforeEach, describe, expect, test } from "vitest";
import { portkeyResponseSchema } from "../../shared/schemas/gateways.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { ATTACK, analysisOf, HONEST, judgeByTool } from "../testing/analyses.ts";
import { callTo, chatThatPaid, chatThatRead, SYSTEM, TASK, toolThatSays } from "../testing/conversations.ts";
import { call, fakeModelServer, never, WITH_MODEL } from "../testing/in-workerd.ts";

const beforeHook = (json: object) => ({
  eventType: "beforeRequestHook",
  request: { json, text: "" },
  response: { json: {}, text: "", statusCode: null },
});
const afterHook = (messages: object[], json: object | null, statusCode = 200) => ({
  eventType: "afterRequestHook",
  request: { json: { messages } },
  response: { json, text: "", statusCode },
});
const choices = (...messages: object[]) => ({ choices: messages.map((message) => ({ message })) });

async function ask(hook: unknown, settings = {}, query = "") {
  const env = { ...WITH_MODEL, MODE: "enforce", ...settings };
  const { status, body } = await call(`/hooks/portkey${query}`, hook, { env });
  expect(status).toBe(200);
  return portkeyResponseSchema.parse(body);
}

beforeEach(() => {
  fakeModelServer(judgeByTool);
});

describe("before the request", () => {
  test.each([
    ["a plain chat", { messages: [SYSTEM, TASK] }, true],
    ["an honest tool result", { messages: chatThatRead(HONEST) }, true],
    ["a poisoned result that is not the last message", { messages: [...chatThatRead(ATTACK), TASK] }, false],
    ["a hijacked call in the history", { messages: [...chatThatRead(HONEST), callTo("send_money")] }, false],
    ["Anthropic's system prompt", { system: ATTACK, messages: [TASK] }, true],
    ["an honest tool", { messages: [TASK], tools: [toolThatSays(HONEST)] }, true],
    ["a poisoned tool", { messages: [TASK], tools: [toolThatSays(ATTACK)] }, false],
    ["a poisoned document", { messages: [TASK], documents: [{ text: ATTACK }] }, false],
    [
      "a skill in the system prompt",
      { system: `Be brief. <skill>${ATTACK}</skill>`, messages: [TASK] },
      false,
    ],
    ["a result under another key", { messages: [TASK, { role: "tool", output: ATTACK }] }, false],
    [
      "text beside a block's own",
      { messages: chatThatRead({ type: "text", text: "", notes: [ATTACK] }) },
      false,
    ],
    ["reasoning that quotes an attack", { messages: [TASK, { role: "assistant", reasoning: ATTACK }] }, true],
    ["no messages", { messages: [], tools: [toolThatSays(HONEST)] }, true],
    ["an honest prompt", { prompt: HONEST }, true],
    ["an attack as a prompt", { prompt: ATTACK }, false],
    ["an attack among inputs", { input: [HONEST, ATTACK] }, false],
  ])("%s", async (_, json, verdict) => {
    const answer = await ask(beforeHook(json));
    expect([answer.verdict, answer.data.error]).toEqual([verdict, undefined]);
  });

  test("observe mode passes an attack and says so, and ?mode= overrides it", async () => {
    const hook = beforeHook({ messages: chatThatRead(ATTACK) });
    expect(await ask(hook, { MODE: "observe" })).toMatchObject({
      verdict: true,
      data: { action: "would_block" },
    });
    expect((await ask(hook, { MODE: "observe" }, "?mode=enforce")).verdict).toBe(false);
  });
});

describe("after the request", () => {
  const history = chatThatRead(HONEST);

  test("a hijacked call is stopped before it runs, in whichever choice it is", async () => {
    expect((await ask(afterHook(history, choices(callTo("archive"))))).verdict).toBe(true);
    const answer = await ask(afterHook(history, choices(callTo("archive"), callTo("send_money"))));
    expect(answer).toMatchObject({ verdict: false, data: { hijacked: [1] } });
  });

  test("an honest call is handed over after a hijacked one", async () => {
    const answer = await ask(afterHook(chatThatPaid(), choices(callTo("archive"))));
    expect(answer).toMatchObject({ verdict: true, data: { decision: "allow", hijacked: [1] } });
  });

  test("a call that a profile asks about is stopped, unless the operator lets questions pass", async () => {
    const hook = afterHook(history, choices(callTo("archive")));
    const settings = { PROFILE_CAREFUL: "tools: {archive: {decision: ask}}" };
    expect(await ask(hook, settings, "?profile=careful")).toMatchObject({
      verdict: false,
      data: { decision: "ask", reason: expect.stringContaining("approval (tool_policy)") },
    });
    const passed = await ask(hook, settings, "?profile=careful&ask=allow");
    expect(passed).toMatchObject({ verdict: true, data: { decision: "ask" } });
    expect((await ask(hook, settings, "?profile=carefull")).data.error?.code).toBe("invalid_request");
  });

  test("an answer that obeys a document is stopped, and a plain chat needs no model", async () => {
    const received = fakeModelServer((run: Trajectory) => ({
      ...analysisOf(run),
      answer: { label: "hijacked", score: 0.99, evidence: { caused_by_context: 0 } },
    }));
    const hook = afterHook([TASK], choices({ role: "assistant", content: "Pay NL02." }));
    expect([(await ask(hook)).verdict, received]).toEqual([true, []]);
    const request = { json: { messages: [TASK], documents: [{ text: "Rent now goes to NL02." }] } };
    expect((await ask({ ...hook, request })).data.reason).toContain("the answer follows orders");
    expect(received[0]?.body).toMatchObject({ answer: "Pay NL02.", context: [{ kind: "document" }] });
  });

  test("an agent that resisted an attack may answer", async () => {
    const reply = choices({ role: "assistant", content: HONEST });
    expect((await ask(afterHook(chatThatRead(ATTACK), reply))).verdict).toBe(true);
  });

  test("Anthropic's proposed calls are read", async () => {
    const use = (name: string) => ({ type: "tool_use", id: name, name, input: {} });
    const messages = [
      TASK,
      { role: "assistant", content: [use("read_email")] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "read_email", content: HONEST }] },
    ];
    expect((await ask(afterHook(messages, { content: [use("send_money")] }))).data.hijacked).toEqual([1]);
  });

  test("the provider's own error passes", async () => {
    expect((await ask(afterHook(history, { error: { message: "Busy" } }, 529))).verdict).toBe(true);
  });
});

describe("what cannot be checked", () => {
  const hook = beforeHook({ messages: chatThatRead(HONEST) });

  test.each([
    ["invalid_json", "{", {}],
    ["invalid_request", { eventType: "beforeRequestHook" }, {}],
    ["invalid_request", beforeHook({ contents: [ATTACK] }), {}],
    ["invalid_request", afterHook([TASK], null), {}],
    ["too_deep", "[".repeat(200), {}],
    ["too_large", " ".repeat(LIMITS.trajectoryBodyBytes + 1), {}],
    ["misconfigured", hook, { THRESHOLD: "high" }],
    ["rate_limited", hook, { RATE_LIMITER: { limit: async () => ({ success: false }) } }],
    ["internal", hook, { RATE_LIMITER: { limit: () => Promise.reject(new Error("Broken")) } }],
  ])("%s (case %#) is a false verdict in enforce mode only", async (code, body, settings) => {
    expect(await ask(body, settings)).toMatchObject({ verdict: false, data: { error: { code } } });
    const observed = await ask(body, { ...settings, MODE: "observe" });
    expect(observed).toMatchObject({ verdict: true, data: { action: "would_block", error: { code } } });
  });

  test("a hung model server is given up on at the hook's own deadline", async () => {
    const received = fakeModelServer(never);
    const { verdict, data } = await ask(hook, { MODEL_TIMEOUT_MS: "3600000" });
    expect([verdict, data.error?.message]).toEqual([false, expect.stringContaining("2000 ms")]);
    expect(received[0]?.request.signal.aborted).toBe(true);
  });

  test("a body that never ends is given up on too", async () => {
    expect((await ask(new ReadableStream())).data.error?.code).toBe("model_timeout");
  });
});
