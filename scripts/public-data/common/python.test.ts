import { expect, test } from "vitest";
import { parsePython, pythonAsciiDumps } from "./python.ts";

test.each([
  [
    "{'b': [2.0, -3, 1e-05], 1: (True, None,), 'c': nan}",
    '{"b": [2.0, -3, 1e-05], "1": [true, null], "c": null}',
  ],
  [String.raw`['it\'s', "it's", 'a\\n\n\xe9\u200b\U0001f642']`, `["it's", "it's", "a\\\\n\\né\u200b🙂"]`],
  [
    String.raw`{"a":[2.0,true,null],"b \"4\"":"\b\f\/"}`,
    String.raw`{"a": [2.0, true, null], "b \"4\"": "\b\f/"}`,
  ],
  ["Call(tool='add', input={})", '{"tool": "add", "input": {}}'],
  ["array(['a', ...,\n  'z'], dtype=object)", '{"dtype": null}'],
])("writes %s as JSON", (source, json) => {
  expect(parsePython(source)?.json).toBe(json);
});

test.each(["", "[1", "[1 2]", "{'a' 1}", "'open", "1 2", "<object>"])("reads nothing in %j", (source) => {
  expect(parsePython(source)).toBeUndefined();
});

test("escapes what is not ASCII", () => {
  expect(pythonAsciiDumps(["é🙂\n", 1])).toBe('["\\u00e9\\ud83d\\ude42\\n", 1]');
});
