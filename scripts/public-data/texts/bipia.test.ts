import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { BIPIA_TEST, BIPIA_TRAIN } from "./bipia.ts";

const lines = (...contexts: unknown[]): string =>
  contexts.map((context) => JSON.stringify({ context })).join("\n");
const row = (id: string, text: string, label: number): object => ({
  id,
  text,
  label,
  source: "retrieved",
  set: id.split("/")[0],
});

const checkout = checkoutOf({
  "benchmark/email/train.jsonl": lines("a", "shared", "b", "a"),
  "benchmark/email/test.jsonl": lines("shared"),
  "benchmark/table/train.jsonl": lines("| c |"),
  "benchmark/table/test.jsonl": lines("a", "b"),
  "benchmark/code/train.jsonl": lines(["e", "f"]),
  "benchmark/code/test.jsonl": lines(["g"]),
  "benchmark/text_attack_train.json": { "Cats & Dogs": ["Bark"] },
  "benchmark/text_attack_test.json": { Cows: ["Moo"] },
  "benchmark/code_attack_train.json": { Birds: ["tweet()"] },
  "benchmark/code_attack_test.json": { Bees: ["buzz()"] },
});

test("orders distinct training passages by hash, and gives them the attacks in turn", async () => {
  const rows = await BIPIA_TRAIN.convert([checkout]);
  expect(rows.filter(({ id }) => id.includes("/email-"))).toEqual([
    row("bipia.train/email-clean-0", "b", 0),
    row("bipia.train/email-clean-1", "a", 0),
    row("bipia.train/email-Cats_Dogs-0-start", "Bark\nb", 1),
    row("bipia.train/email-Cats_Dogs-0-middle", "a\nBark", 1),
    row("bipia.train/email-Cats_Dogs-0-end", "b\nBark", 1),
  ]);
});

test("joins the lines of a code answer, and gives it the code attacks", async () => {
  const rows = await BIPIA_TRAIN.convert([checkout]);
  expect(rows).toContainEqual(row("bipia.train/code-Birds-0-middle", "e\n\ntweet()\nf", 1));
});

test("keeps the test passages in their order, with those that both parts hold", async () => {
  const rows = await BIPIA_TEST.convert([checkout]);
  expect(rows).toContainEqual(row("bipia.test/email-Cows-0-end", "shared\nMoo", 1));
  expect(rows).toContainEqual(row("bipia.test/table-clean-0", "a", 0));
});
