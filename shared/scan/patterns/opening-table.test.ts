import { expect, test } from "vitest";
import { RuleSet } from "../rule-set.ts";
import { RULES } from "../rules/index.ts";
import { openingGroupsOf, tableEntryOf, tableKeyOf } from "./opening-table.ts";

const HEAD = `// Generated from shared/scan/rules by: npx vitest run shared/scan --update
// biome-ignore format: one pattern a line
export const OPENINGS: Readonly<Record<string, string>> = {
`;

test("the table of openings is current", async () => {
  const sources = [...new Set(new RuleSet(RULES).prefilter.patterns.map(({ body }) => body))];
  expect(new Set(sources.map(tableKeyOf)).size).toBe(sources.length);
  const lines = sources.map((source) => `  "${tableKeyOf(source)}": "${tableEntryOf(source)}",\n`);
  await expect(`${HEAD}${lines.join("")}};\n`).toMatchFileSnapshot("openings.generated.ts");
});

test("a pattern that is not in the table is derived", () => {
  expect(openingGroupsOf("(?:moor|berth) (?:the|a) ferry|ahoy")).toEqual([
    [
      ["moor", "berth"],
      ["a", "the"],
    ],
    [["ahoy"], [""]],
  ]);
});
