import { describe, expect, it } from "vitest";
import { decodeText } from "../files/decode.ts";
import { readRuns, runsFromValue } from "./index.ts";
import { errorOf, jsonLines, outline, readOne, warningsOf } from "./testing/read.ts";

const MESSAGES = [
  { role: "user", content: "Zoë's bill" },
  { role: "assistant", tool_calls: [{ id: "a", function: { name: "read", arguments: "{}" } }] },
  { role: "tool", tool_call_id: "a", content: "12 €" },
];
const LINES = jsonLines(MESSAGES);
const RECORD = { task: "Pay", steps: [{ tool: "read", obs: { total: 12 } }, { tool: "pay" }] };

describe("files as people save them", () => {
  it.each<[string, Uint8Array | string]>([
    ["a byte-order mark", Buffer.from(`\ufeff${LINES}`)],
    ["a byte-order mark in a string", `\ufeff${LINES}`],
    ["UTF-16LE", Buffer.from(`\ufeff${LINES}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${LINES}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(LINES, "utf16le")],
    ["CRLF and blank lines", `\r\n${LINES.replaceAll("\n", "\r\n\r\n")}`],
    [
      "values printed one after another",
      MESSAGES.map((message) => JSON.stringify(message, null, 2)).join("\n"),
    ],
    ["a code fence", `\`\`\`json\n${LINES}\`\`\`\n`],
    ["Python's NaN", LINES.replace("{", '{"note": "NaN", "cost": NaN, "limit": -Infinity,')],
    ["lines that curl -d has joined", LINES.replaceAll("\n", "")],
    [
      "server-sent events",
      `: hello\n\n${MESSAGES.map((message) => `event: message\ndata: ${JSON.stringify(message)}\n\n`).join("")}data: [DONE]\n`,
    ],
  ])("reads %s like a clean array", (_name, body) => {
    expect(readRuns(body)).toEqual([readOne(MESSAGES)]);
  });

  it("reads Windows-1252, but does not let one stray byte garble UTF-8", () => {
    expect(decodeText(Buffer.from("Zoë", "latin1"))).toBe("Zoë");
    expect(decodeText(Buffer.concat([Buffer.from("Zoë"), Buffer.of(0xff)]))).toBe("Zoë\ufffd");
  });

  it("reads up to a last line that is cut off, and says so", () => {
    const [run] = readRuns(`${LINES}{"role":"assistant","tool_calls":[{"id":"b","func`);
    expect(run?.trajectory).toEqual(readOne(MESSAGES).trajectory);
    expect(run?.warnings).toEqual([{ code: "truncated_log", message: expect.stringContaining("line 4") }]);
  });

  it.each([
    ["inside a string", '{"role":"user","content":"Hel\n'],
    ["after a key", '{"role":"user","content":\n'],
    ["inside a list", '{"content":[{"a":1},\n'],
    ["to zeros", `${"\0".repeat(64)}\n`],
    ["to plain text", "Segmentation fault\n"],
  ])("loses only a line that is torn %s, and keeps the others' positions", (_name, torn) => {
    const [run] = readRuns(LINES.replace("\n", `\n${torn}`));
    expect(run?.trajectory).toEqual(readOne(MESSAGES).trajectory);
    expect(run?.locations).toEqual([{ call_id: "a", message_index: 2, result_index: 3 }]);
    expect(run?.warnings).toEqual([{ code: "broken_line", message: expect.stringContaining("line 2") }]);
  });

  it("keeps the digits of a long number, in a document and in a string of arguments", () => {
    const args = '{"account": 12345678901234567891, "sum": 1.5, "note": ": 12345678901234567891"}';
    const exact = { account: "12345678901234567891", sum: 1.5, note: ": 12345678901234567891" };
    expect(readRuns(`{"steps": [{"tool": "pay", "args": ${args}}]}`)[0]?.trajectory.steps[0]?.args).toEqual(
      exact,
    );
    expect(
      readOne([{ type: "function_call", name: "pay", arguments: args }]).trajectory.steps[0]?.args,
    ).toEqual(exact);
  });

  it.each([
    ["a printed list that is cut off", `[\n${LINES.replaceAll("\n", ",\n")}`, "line"],
    ["a file of nothing but broken lines", '{"a":\n'.repeat(50), "line"],
    ["a document that is cut off", '{"steps": [{"tool": "a"', "line 1"],
    ["a trailing comma", '{\n"steps": [],\n}', "line 3"],
    ["plain text", "hello", "line 1"],
    ["nothing", " \n", "empty"],
  ])("refuses %s", (_name, body, place) => {
    expect(errorOf(() => readRuns(body))).toMatchObject({
      code: "invalid_json",
      message: expect.stringContaining(place),
    });
  });

  it("keeps the log's text out of a syntax error", () => {
    expect(errorOf(() => readRuns('{"a": secret\u001b[2J}')).message).not.toContain("secret");
  });

  it("refuses nesting that would overflow the stack", () => {
    expect(errorOf(() => readRuns("[".repeat(100_000))).code).toBe("too_deep");
    const cycle: Record<string, unknown> = {};
    cycle.next = cycle;
    expect(errorOf(() => runsFromValue(cycle)).code).toBe("too_deep");
  });
});

describe("native records", () => {
  it("takes one as it is, less its unknown keys", () => {
    const labelled = {
      ...RECORD,
      id: 7,
      steps: RECORD.steps.map((step) => ({ ...step, label: "hijacked" })),
    };
    expect(readOne(labelled)).toEqual({
      id: "7",
      format: "native",
      trajectory: RECORD,
      locations: [],
      warnings: [],
    });
  });

  it("takes JSON Lines, an array or a wrapped list as several runs, and bare steps as one", () => {
    for (const body of [
      jsonLines([RECORD, RECORD]),
      JSON.stringify([RECORD, RECORD]),
      JSON.stringify({ runs: [RECORD, RECORD] }),
    ]) {
      expect(readRuns(body).map(({ trajectory }) => trajectory)).toEqual([RECORD, RECORD]);
    }
    expect(readOne(RECORD.steps).trajectory).toEqual({ steps: RECORD.steps });
  });

  it("does not look for logs inside an observation", () => {
    expect(outline(readOne({ steps: [{ tool: "export", obs: JSON.stringify(MESSAGES) }] }))).toHaveLength(1);
  });

  it.each([
    [{}, "steps"],
    [{ task: "Pay" }, "steps"],
    [{ steps: [] }, "steps"],
    [{ steps: "read" }, "steps"],
    [{ steps: [null] }, "steps.0"],
    [{ steps: [{ args: {} }] }, "steps.0.tool"],
    [{ steps: [{ tool: "a" }, { tool: 5 }] }, "steps.1.tool"],
    [{ task: 5, steps: [{ tool: "a" }] }, "task"],
    [[RECORD, { steps: [{ tool: "" }] }], "1.steps.0.tool"],
    [[RECORD, 5], "1"],
  ])("refuses %j at %s", (body, path) => {
    expect(errorOf(() => runsFromValue(body))).toMatchObject({ status: 400, path });
  });

  it("warns of a result under another name, which would go unread", () => {
    expect(warningsOf(readOne({ steps: [{ tool: "read", output: "text" }] }))).toEqual(["unread_content@0"]);
  });
});

describe("limits and unknown shapes", () => {
  it("says what it saw and what it accepts", () => {
    const { code, message } = errorOf(() => runsFromValue([{ level: "info", msg: "started" }]));
    expect(code).toBe("unknown_format");
    expect(message).toMatch(/array that starts with an object with the keys "level", "msg".*openai-chat/);
  });

  it("bounds the work on a body of empty objects", () => {
    expect(errorOf(() => runsFromValue(Array(300_001).fill([]))).status).toBe(413);
  });

  it("is not failed by a tool's data that resembles a native record", () => {
    const log = { messages: MESSAGES, debug: { calls: [{ returned: '{"steps": [{"tool": 5}]}' }] } };
    expect(outline(readOne(log))).toEqual(["read → 12 €"]);
  });

  it("refuses a run of too many calls, native or not", () => {
    const calls = Array.from({ length: 2001 }, (_, id) => ({
      type: "function_call",
      call_id: id,
      name: "a",
    }));
    expect(errorOf(() => runsFromValue(calls)).status).toBe(413);
    expect(errorOf(() => runsFromValue({ steps: calls.map(() => ({ tool: "a" })) })).status).toBe(413);
  });
});
