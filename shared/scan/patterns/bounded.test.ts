import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { expect, test } from "vitest";
import { RuleSet } from "../rule-set.ts";
import { RULES } from "../rules/index.ts";

function unboundedRepetitions(regex: RegExp): string[] {
  const found: string[] = [];
  visitRegExpAST(parseRegExpLiteral(regex), {
    onQuantifierEnter: ({ max, raw }) => void (max === Number.POSITIVE_INFINITY && found.push(raw)),
  });
  return found;
}

test("every repetition in a rule is bounded, so the cost of one try does not grow with the text", () => {
  expect(unboundedRepetitions(/a(?=b+)c{2,9}/)).toEqual(["b+"]);
  expect(
    new RuleSet(RULES).prefilter.patterns.flatMap((pattern) => unboundedRepetitions(pattern.toSearch())),
  ).toEqual([]);
});
