import { expect, test } from "vitest";
import { weightOf } from "./weight.ts";

const growth = (text: string, encoding: BufferEncoding = "utf8") =>
  weightOf(Buffer.from(text, encoding)) / text.length;
const EMPTY_OBJECTS = JSON.stringify(Array(1000).fill({}));

test.each([
  ["prose", 'She said, "see [1] and {x}", and left. '],
  ["a table", "1,2,3,4\n"],
  ["code", "rows[i] = f(cells[j], k);\n"],
  ["brackets that never close", "["],
])("a string of %s weighs little more than its size", (_, unit) => {
  expect(growth(JSON.stringify({ obs: unit.repeat(1000) }))).toBeLessThan(1.1);
});

test.each([
  ["empty objects", EMPTY_OBJECTS, "utf8"],
  ["the same in UTF-16", EMPTY_OBJECTS, "utf16le"],
  ["the same inside a string", JSON.stringify({ obs: EMPTY_OBJECTS }), "utf8"],
  ["the same as lines inside a string", JSON.stringify(EMPTY_OBJECTS.replaceAll(",", ",\n")), "utf8"],
  ["digits", JSON.stringify(Array(1000).fill(0)), "utf8"],
] as const)("%s weigh several times their size", (_, text, encoding) => {
  expect(growth(text, encoding)).toBeGreaterThan(3);
});

test.each([
  ["as JSON", (json: string) => json],
  ["inside a string", (json: string) => JSON.stringify(json)],
])("keys that never repeat weigh far more than those that do, %s", (_, write) => {
  const rows = (keyOf: (at: number) => number) =>
    write(JSON.stringify(Array.from({ length: 1000 }, (_, at) => ({ [`key${keyOf(at)}`]: 0 }))));
  expect(growth(rows((at) => 1000 + at))).toBeGreaterThan(2 * growth(rows(() => 1000)));
});
