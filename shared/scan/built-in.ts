/** The built-in rules as sets. Each is built on first use, so that a program pays only for what it scans. */
import type { Source } from "../schemas/finding.ts";
import { RuleSet } from "./rule-set.ts";
import { RULES } from "./rules/index.ts";
import type { Rule } from "./rules/rule.ts";

/** What applies to no fetched text stands apart: it would slow down start-up and every page for nothing. */
const isCommon = ({ sources }: Rule) => sources?.includes("retrieved") ?? true;

let common: RuleSet | undefined;
const bySource = new Map<Source, RuleSet | undefined>();

export function commonRules(): RuleSet {
  common ??= new RuleSet(RULES.filter(isCommon));
  return common;
}

export function rulesOnlyFor(source: Source): RuleSet | undefined {
  if (!bySource.has(source)) {
    const rules = RULES.filter((rule) => !isCommon(rule) && rule.sources?.includes(source));
    bySource.set(source, rules.length > 0 ? new RuleSet(rules) : undefined);
  }
  return bySource.get(source);
}
