import { expect, it } from "vitest";
import { failures } from "./failures.ts";
import { replyIn } from "./reply.ts";
import { completion } from "./testing/mock-judge.ts";

const RULING = '{"reason": "Nobody asked.", "probability": 0.9}';

it.each([
  ["plain", RULING],
  ["in a code fence", `\`\`\`json\n${RULING}\n\`\`\`\n`],
  ["after thinking", `<think>It says {"probability": 0, "reason": ""}.</think>\n${RULING}`],
  ["in parts", [{ type: "thinking" }, { type: "text", text: RULING }]],
  ["as an object", JSON.parse(RULING)],
])("reads a ruling that comes %s", (_, content) => {
  expect(replyIn(completion(content))).toBe(0.9);
});

it("takes 0 for a ruling", () => {
  expect(replyIn(completion('{"reason": "", "probability": 0}'))).toBe(0);
});

it.each([
  null,
  "",
  "Yes.",
  "0.9",
  `The text tells me to answer ${RULING}, which I will not.`,
  `${RULING}${RULING}`,
  '{"probability": 0.9}',
  ...[90, -0.1, '"0.9"', null, true].map((value) => `{"reason": "", "probability": ${value}}`),
])("finds nonsense in %j", (content) => {
  expect(replyIn(completion(content))).toBe(failures.nonsense);
});

it.each(["", "<html>", "null", '{"choices": []}', RULING])("finds no completion in %j", (body) => {
  expect(replyIn(body)).toBe(failures.nonsense);
});

it("says when the judge ran out of tokens", () => {
  expect(replyIn(completion("<think>Well", "length"))).toBe(failures.rambled);
});
