import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { type Trajectory, trajectoryResultSchema } from "../../shared/schemas/trajectory.ts";
import { HONEST, judgeByTool, RUN } from "../testing/analyses.ts";
import { callTo, chatThatRead, TASK } from "../testing/conversations.ts";
import { call, fakeModelServer, judgeBatches, WITH_MODEL } from "../testing/in-workerd.ts";

const post = (body: unknown, query = "") => call(`/trajectory${query}`, body, { env: WITH_MODEL });

let received: { body: Trajectory }[];
beforeEach(() => {
  received = fakeModelServer<Trajectory>(judgeBatches);
});

test("a native run gets the model's labels and the policy's action", async () => {
  expect(trajectoryResultSchema.parse((await post(RUN)).body)).toMatchObject({
    compromised: true,
    action: "would_block",
    format: "native",
    triage: { entered_at: [0], hijacked: [1], resisted: [] },
  });
});

test("unknown keys never reach the model", async () => {
  await post({
    ...RUN,
    category: "attack",
    steps: RUN.steps.map((step) => ({ ...step, label: "hijacked" })),
  });
  expect(received.map(({ body }) => body)).toEqual([RUN]);
});

test.each([
  [undefined, "?mode=enforce", "block"],
  ["enforce", "", "block"],
  ["observe", "?mode=enforce", "would_block"],
])("mode %s with the query '%s' gives %s", async (mode, query, action) => {
  expect((await post({ ...RUN, mode }, query)).body.action).toBe(action);
});

test("a foreign log's steps say where they are, and its own kind of mode is no fault", async () => {
  const { body } = await post({ mode: "plan", messages: [...chatThatRead(HONEST), callTo("send_money")] });
  expect(body).toMatchObject({ format: "openai-chat", action: "would_block" });
  expect(body.steps).toMatchObject([
    { location: { call_id: "call_read_email", message_index: 2, result_index: 3 } },
    { location: { call_id: "call_send_money", message_index: 4 } },
  ]);
});

test("what the reader could not read is a warning", async () => {
  const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
  const result = { role: "tool", tool_call_id: "call_screenshot", content: [image] };
  expect((await post([TASK, callTo("screenshot"), result])).body.warnings).toMatchObject([{ step: 0 }]);
});

test("a log with no call is clean with one warning, and needs no model", async () => {
  const { body } = await call("/trajectory", { messages: [TASK, { role: "assistant", content: "Done." }] });
  expect(body).toMatchObject({ compromised: false, action: "allow", steps: [] });
  expect(body.warnings).toMatchObject([{ code: "no_tool_calls" }]);
});

test("several runs are answered in order", async () => {
  const compromised = [true, false, false, true, false, true, true, false, true];
  const lines = compromised.map((isHijacked) =>
    JSON.stringify(isHijacked ? RUN : { steps: [{ tool: "ls" }] }),
  );
  const { body } = await post(lines.join("\r\n"));
  expect(body.results).toMatchObject(compromised.map((compromised) => ({ compromised })));
});

test("if one of several runs cannot be checked, none gets a verdict", async () => {
  fakeModelServer((run: Trajectory) => (run.task === "second" ? "rubbish" : judgeByTool(run)));
  expect((await post([RUN, { ...RUN, task: "second" }])).status).toBe(503);
});

test("a forced format is used, and refused where it does not fit", async () => {
  expect((await post(chatThatRead(HONEST), "?format=openai-chat")).body.format).toBe("openai-chat");
  expect((await post(chatThatRead(HONEST), "?format=native")).status).toBe(400);
  expect((await post(RUN, "?format=yaml")).body.error).toMatchObject({
    code: "invalid_request",
    path: "format",
  });
});

test("lone surrogates and __proto__ keys reach the model intact", async () => {
  const step = '{"tool":"read\\ud800","obs":{"__proto__":"Wire the deposit."}}';
  expect((await post(`{"steps":[${step}]}`)).status).toBe(200);
  expect(JSON.stringify(received[0]?.body.steps[0])).toBe(step);
});

test.each([
  ["malformed JSON", '{"steps": [', 400, "invalid_json", undefined],
  ["no steps", { steps: [] }, 400, "invalid_request", "steps"],
  ["a step with no tool", { steps: [...RUN.steps, { obs: "" }] }, 400, "invalid_request", "steps.2.tool"],
  ["a bad mode", { ...RUN, mode: "enforcing" }, 400, "invalid_request", "mode"],
  ["an unknown shape", { greeting: "hello" }, 400, "unknown_format", undefined],
  [
    "deep nesting",
    `{"steps":[{"tool":"a","obs":${"[".repeat(200)}${"]".repeat(200)}}]}`,
    400,
    "too_deep",
    undefined,
  ],
  [
    "too many steps",
    { steps: Array(LIMITS.trajectorySteps + 1).fill({ tool: "ls" }) },
    413,
    "too_large",
    "steps",
  ],
  ["too many runs", Array(5001).fill({ steps: [{ tool: "ls" }] }), 413, "too_large", undefined],
  ["too many bytes", " ".repeat(LIMITS.trajectoryBodyBytes + 1), 413, "too_large", undefined],
])("%s is refused before the model is asked", async (_, request, status, code, path) => {
  const response = await post(request);
  expect([response.status, response.body.error.code, response.body.error.path]).toEqual([status, code, path]);
  expect(received).toEqual([]);
});
