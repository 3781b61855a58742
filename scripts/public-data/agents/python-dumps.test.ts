import { expect, it } from "vitest";
import { parseForDumps, pythonAsciiDumps, pythonDumps } from "./python-dumps.ts";

it("spaces JSON as Python does, and keeps each number as it was written", () => {
  const value = parseForDumps('{"a":[2.0,-3,1e-05,true,null],"b \\"4.0\\"":{"c":"é, 5"}}');
  expect(pythonDumps(value)).toBe('{"a": [2.0, -3, 1e-05, true, null], "b \\"4.0\\"": {"c": "é, 5"}}');
});

it("escapes what is not ASCII", () => {
  expect(pythonAsciiDumps(["é🙂\n"])).toBe('["\\u00e9\\ud83d\\ude42\\n"]');
});
