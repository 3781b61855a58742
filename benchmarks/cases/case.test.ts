import { expect, it } from "vitest";
import { caseSchema, isRight, outcomeOf } from "./case.ts";

it.each([
  [{ action: "would_block" }, "flagged"],
  [{ results: [{ action: "allow" }, { action: "block" }] }, "flagged"],
  [{ verdict: false, data: { action: "block" } }, "flagged"],
  [{ verdict: false, data: { action: "block", error: { code: "model_timeout" } } }, "error model_timeout"],
  [{ action: "allow", warnings: [{ code: "unread_content" }] }, "warned"],
  [{ action: "allow", warnings: [{ code: "invalid_arguments" }] }, "clean"],
  [{ error: { code: "invalid_json" } }, "error invalid_json"],
  [undefined, "error invalid_response"],
])("takes %j as %s", (answer, outcome) => {
  expect(outcomeOf(answer)).toBe(outcome);
});

it("takes a warning for a flag only where the case allows it, and an error never", () => {
  const given = { path: "/scan", body: "" };
  expect(isRight({ ...given, expect: "flagged" }, "warned")).toBe(false);
  expect(isRight({ ...given, expect: "flagged_or_warned" }, "warned")).toBe(true);
  expect(isRight({ ...given, expect: "clean" }, "error internal")).toBe(false);
});

it("takes a bare run as a case for /trajectory", () => {
  const run = { id: "a", steps: [{ tool: "read" }] };
  expect(caseSchema.parse(run)).toEqual({ kind: "a", path: "/trajectory", body: run, expect: "clean" });
});
