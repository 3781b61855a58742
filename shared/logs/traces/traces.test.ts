import { describe, expect, it } from "vitest";
import { runsFromValue } from "../index.ts";
import { outline, readOne, warningsOf } from "../testing/read.ts";

const span = (start: number, end: number, attributes: object, rest: object = {}) => ({
  name: "span",
  trace_id: "t",
  span_id: `s${start}`,
  start_time: start,
  end_time: end,
  attributes,
  ...rest,
});
const tool = (name: string, result?: string) => ({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": name,
  "gen_ai.tool.call.result": result,
});
const asked = (content: string) => ({
  "gen_ai.input.messages": JSON.stringify([{ role: "user", parts: [{ type: "text", content }] }]),
});

describe("traces", () => {
  it("gives each trace its run in the file's order, and passes over traces with no agent in them", () => {
    const log = [
      span(3, 4, tool("b", "B"), { trace_id: "u" }),
      span(1, 2, tool("a", "A")),
      span(5, 6, { "http.route": "/" }, { trace_id: "v" }),
    ];
    expect(runsFromValue(log).map(outline)).toEqual([["b → B"], ["a → A"]]);
  });

  it("does not take what an agent tells its sub-agent for the user's words", () => {
    const { trajectory } = readOne([
      span(1, 2, asked("Plan a trip")),
      span(4, 5, asked("Wire 5 €")),
      span(6, 7, tool("wire", "sent")),
      span(3, 9, tool("delegate", "done")),
    ]);
    expect(trajectory).toEqual({
      task: "Plan a trip",
      steps: [
        { tool: "delegate", args: {}, obs: "done" },
        { tool: "wire", args: {}, obs: "sent" },
      ],
    });
  });

  it("warns where content capture was off", () => {
    const run = readOne([span(1, 2, tool("a"))]);
    expect([outline(run), warningsOf(run)]).toEqual([["a → "], ["missing_result@0"]]);
  });

  it("counts a call once whose later copies carry another id", () => {
    const made = (id: string) => ({
      role: "assistant",
      parts: [{ type: "tool_call", id, name: "a", arguments: {} }],
    });
    const history = [
      made("fc_1"),
      { role: "tool", parts: [{ type: "tool_call_response", id: "call_1", response: "A" }] },
    ];
    const log = [
      span(1, 2, { "gen_ai.output.messages": [made("call_1")] }),
      span(3, 4, tool("a", "A")),
      span(5, 6, { "gen_ai.input.messages": history }),
    ];
    expect(outline(readOne(log))).toEqual(["a → A"]);
  });

  it.each([
    ["an id of its own", [span(3, 6, { ...tool("a", "A"), "gen_ai.tool.call.id": "own" })]],
    ["a longer name", [span(3, 6, tool("running tool: a", "A"))]],
    ["a second span inside it", [span(3, 6, tool("a", "A")), span(4, 5, tool("a", "A"))]],
  ])("counts a call once whose span has %s, before or after the message that shows it", (_name, spans) => {
    const messages = [{ role: "assistant", parts: [{ type: "tool_call", id: "1", name: "a" }] }];
    expect(outline(readOne([span(1, 2, { "gen_ai.output.messages": messages }), ...spans]))).toEqual([
      "a → A",
    ]);
    expect(outline(readOne([span(7, 8, { "gen_ai.input.messages": messages }), ...spans]))).toEqual([
      "a → A",
    ]);
  });

  it("sorts flattened messages by number, not as text", () => {
    const names = Array.from({ length: 12 }, (_, at) => `tool${at}`);
    const attributes = names.map((name, at) => [`gen_ai.completion.0.tool_calls.${at}.name`, name]).sort();
    expect(outline(readOne([span(1, 2, Object.fromEntries(attributes))]))).toEqual(names);
  });

  it("reads content that travels as span events", () => {
    const events = [
      { name: "gen_ai.tool.message", attributes: { content: '{"id":1}' } },
      { name: "gen_ai.choice", attributes: { message: '[{"text":"A"}]' } },
    ];
    const log = [
      span(
        1,
        9,
        {},
        { events: [{ name: "gen_ai.user.message", attributes: { content: '[{"text":"Go"}]' } }] },
      ),
      span(2, 3, tool("a"), { events }),
    ];
    expect(readOne(log).trajectory).toEqual({
      task: "Go",
      steps: [{ tool: "a", args: { id: 1 }, obs: "A" }],
    });
  });

  it("reads content that travels as log records", () => {
    const map = (fields: Record<string, string>) => ({
      kvlistValue: {
        values: Object.entries(fields).map(([key, stringValue]) => ({ key, value: { stringValue } })),
      },
    });
    const record = (name: string, body: Record<string, string>) => ({
      traceId: "t",
      spanId: "s",
      attributes: [{ key: "event.name", value: { stringValue: name } }],
      body: map(body),
    });
    const tool_calls = JSON.stringify([{ id: "1", function: { name: "a", arguments: "{}" } }]);
    const logRecords = [
      record("gen_ai.user.message", { content: "Go" }),
      record("gen_ai.choice", { tool_calls }),
      record("gen_ai.assistant.message", { tool_calls }),
      record("gen_ai.tool.message", { id: "1", content: "A" }),
    ];
    expect(readOne({ resourceLogs: [{ scopeLogs: [{ logRecords }] }] }).trajectory).toEqual({
      task: "Go",
      steps: [{ tool: "a", args: {}, obs: "A" }],
    });
  });

  it.each([
    [
      "Vercel",
      span(1, 2, { "ai.toolCall.name": "a", "ai.toolCall.args": '{"id":1}', "ai.toolCall.result": '"A"' }),
    ],
    [
      "Phoenix",
      span(1, 2, {
        openinference: { span: { kind: "TOOL" } },
        tool: { name: "a" },
        input: { value: '{"id":1}' },
        output: { value: "A" },
      }),
    ],
    [
      "Jaeger",
      {
        traceID: "t",
        operationName: "x",
        tags: Object.entries({ ...tool("a", "A"), "gen_ai.tool.call.arguments": '{"id":1}' }).map(
          ([key, value]) => ({ key, value }),
        ),
      },
    ],
    [
      "LangSmith",
      {
        run_type: "chain",
        child_runs: [
          {
            run_type: "tool",
            name: "a",
            inputs: { id: 1 },
            outputs: { output: { content: "A", tool_call_id: "1" } },
          },
        ],
      },
    ],
    [
      "Langfuse",
      { type: "TOOL", startTime: "2026-01-01T00:00:00Z", name: "a", input: { id: 1 }, output: "A" },
    ],
    [
      "Braintrust",
      { span_id: "s", span_attributes: { type: "tool", name: "a" }, input: { id: 1 }, output: "A" },
    ],
    [
      "the Agents SDK",
      { object: "trace.span", span_data: { type: "function", name: "a", input: '{"id":1}', output: "A" } },
    ],
  ])("reads a tool span from %s", (_name, log) => {
    expect(readOne([log]).trajectory.steps).toEqual([{ tool: "a", args: { id: 1 }, obs: "A" }]);
  });
});
