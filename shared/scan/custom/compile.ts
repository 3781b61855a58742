import { detect } from "../detection.ts";
import { Cue } from "../patterns/cue.ts";
import { RuleSet } from "../rule-set.ts";
import type { Nearby, Rule } from "../rules/rule.ts";
import { QUOTED_SCORE } from "../scoring.ts";
import { toNotation } from "./phrase.ts";
import type { CustomRule } from "./schema.ts";

/** No built-in id starts with this, now or later. */
export const CUSTOM_PREFIX = "custom.";
const DEFAULT_SCORE = 0.7;
const DEFAULT_DISTANCE = 150;
/** Each has a lexicon of a megabyte, and a request may bring its own. */
const MAX_KEPT = 8;

/** By content, so that a list that was changed in place is compiled again. The last one used comes last. */
const kept = new Map<string, RuleSet>();

export function fullIdOf(id: string): string {
  return id.startsWith(CUSTOM_PREFIX) ? id : CUSTOM_PREFIX + id;
}

function toRule(custom: CustomRule): Rule {
  const cuesOf = (phrases: readonly string[]) => [new Cue({ und: phrases.map(toNotation) })];
  const nearby = (phrases: readonly string[]): Nearby => ({
    anyOf: cuesOf(phrases),
    within: custom.within ?? DEFAULT_DISTANCE,
  });
  return {
    id: fullIdOf(custom.id),
    code: "CUSTOM",
    description: custom.description ?? "",
    score: custom.score ?? DEFAULT_SCORE,
    cues: cuesOf(custom.phrases),
    ...(custom.sources && { sources: custom.sources }),
    ...(custom.with && { with: nearby(custom.with) }),
    ...(custom.unless && { unless: nearby(custom.unless) }),
    attacks: custom.attacks,
    benign: custom.benign ?? [],
  };
}

/** Compiles rules whose phrases have been checked. They get a prefilter of their own: the built-in one is slow to build. */
export function compileRules(rules: readonly CustomRule[]): RuleSet {
  const key = JSON.stringify(rules);
  const set = kept.get(key) ?? new RuleSet(rules.map(toRule));
  kept.delete(key);
  kept.set(key, set);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string);
  return set;
}

export function wrongExamples(set: RuleSet): { path: (string | number)[]; message: string }[] {
  return set.rules.flatMap((rule, index) => {
    const setup = { ...set.setup({ source: rule.sources?.[0] ?? "retrieved" }), rules: [rule] };
    const finds = (text: string) => detect(text, setup).some(({ score }) => score > QUOTED_SCORE);
    const wrong = (kind: "attacks" | "benign", message: string) =>
      rule[kind].flatMap((text, position) =>
        finds(text) === (kind === "attacks") ? [] : [{ path: [index, kind, position], message }],
      );
    return [
      ...wrong("attacks", `The rule ${rule.id} does not find this example.`),
      ...wrong("benign", `The rule ${rule.id} flags this harmless example.`),
    ];
  });
}
