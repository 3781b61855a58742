import { afterEach, expect, test, vi } from "vitest";
import { RULES } from "../../../shared/scan/rules/index.ts";
import { DECODERS } from "../../../shared/text/decoders/index.ts";
import { inputFingerprint } from "./fingerprint.ts";
import { ACTIONS } from "./relation/lexicon.ts";
import { KnownWorld } from "./world.ts";

const both = async () => ({
  paper: await inputFingerprint("paper"),
  relation: await inputFingerprint("relation"),
});
const before = await both();
afterEach(() => vi.restoreAllMocks());

test("it is the same each time, and differs between recipes", async () => {
  expect(await both()).toEqual(before);
  expect(before.paper).not.toBe(before.relation);
});

test.each([
  ["a rule's score", () => vi.spyOn(RULES.at(-1), "score", "get").mockReturnValue(0.01)],
  ["a rule's wording", () => vi.spyOn(RULES[0], "cues", "get").mockReturnValue(RULES[1].cues)],
  ["a word list", () => vi.spyOn(ACTIONS, "pay", "get").mockReturnValue("pay")],
  ["a decoder", () => vi.spyOn(DECODERS[0], "decode").mockReturnValue([])],
])("%s changes the relation recipe's alone", async (_, change) => {
  change();
  const after = await both();
  expect(after.relation).not.toBe(before.relation);
  expect(after.paper).toBe(before.paper);
});

test("feature code that both recipes share changes both", async () => {
  vi.spyOn(KnownWorld.prototype, "features").mockReturnValue([0, 0, 0, 0]);
  const after = await both();
  expect(after.relation).not.toBe(before.relation);
  expect(after.paper).not.toBe(before.paper);
});

test("a rule's description and examples do not count", async () => {
  vi.spyOn(RULES[0], "description", "get").mockReturnValue("");
  vi.spyOn(RULES[0], "attacks", "get").mockReturnValue([]);
  expect(await both()).toEqual(before);
});
