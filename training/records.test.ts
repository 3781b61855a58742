import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { readRecords } from "./records.ts";

const folder = mkdtempSync(join(tmpdir(), "driftgate-records-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, "runs.jsonl"), content);
  return readRecords(join(folder, "runs.jsonl"));
}

const records = ["a", "b"].map((id) => ({ id, steps: [{ tool: "read", obs: "é", label: "benign" }] }));
const lines = records.map((record) => JSON.stringify(record));

describe("readRecords", () => {
  it.each([
    ["JSON Lines", lines.join("\n")],
    ["gzip", gzipSync(lines.join("\n"))],
    ["a byte-order mark, CRLF and blank lines", `\ufeff${lines.join("\r\n\r\n")}\r\n`],
    ["UTF-16", Buffer.from(`\ufeff${lines.join("\n")}`, "utf16le")],
    ["an array", JSON.stringify(records, null, 2)],
  ])("reads %s", (_, content) => {
    expect(read(content)).toEqual(records);
  });

  it.each([
    [`${lines[0]}\n{"steps": [`, /runs\.jsonl, line 2/],
    [`${lines[0]}\n{"steps": [{"tool": "x", "label": "evil"}]}`, /line 2: steps\.0\.label/],
    ['{"category": "attacked", "steps": [{"tool": "x"}]}', /no step has the label "hijacked"/],
    ["\n", /holds no records/],
  ])("names the fault in %j", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});
