import { expect, test } from "vitest";
import { documentRow, requestSet, textSet } from "./text-sets.ts";

const TEXT = " one\r\n/home/ann\r\n";
const ROW = { id: "demo/a", label: 0, source: "retrieved" };

test("a set's rows name it, and keep their text as it is", async () => {
  const dataset = textSet("demo", [], () => [documentRow("a", TEXT)]);
  expect(dataset.file).toBe("text/demo.jsonl.gz");
  expect(await dataset.convert([])).toStrictEqual([{ ...ROW, text: TEXT, set: "demo" }]);
});

test("a request is tidied, and has no set", () => {
  const dataset = requestSet("demo", [], () => [{ id: "a", text: TEXT }]);
  expect(dataset.file).toBe("text/demo.jsonl.gz");
  expect(dataset.convert([])).toStrictEqual([{ ...ROW, text: "one\n/home/user" }]);
});
