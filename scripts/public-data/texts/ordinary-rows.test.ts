import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { documentRow, filesMatching, requestRow } from "./ordinary-rows.ts";

test("a document keeps its white space, and a request is tidied", () => {
  const text = " one\r\n/home/ann\r\n";
  expect(documentRow("a", text)).toEqual({ id: "a", text, label: 0, source: "retrieved" });
  expect(requestRow("a", text)).toEqual({ id: "a", text: "one\n/home/user", label: 0, source: "retrieved" });
});

test("a file is named by the pattern's group, or else by its path", () => {
  const checkouts = [checkoutOf({ "notes/a.md": "A", "notes/b.txt": "B" })];
  expect(filesMatching(checkouts, /(\w+)\.md$/)).toEqual([{ name: "a", text: "A" }]);
  expect(filesMatching(checkouts, /\.txt$/)).toEqual([{ name: "notes/b.txt", text: "B" }]);
});
