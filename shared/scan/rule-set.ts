import type { Source } from "../schemas/finding.ts";
import { foldPhrases } from "./allowed.ts";
import type { Setup } from "./detection.ts";
import { MAX_FINDINGS } from "./findings.ts";
import { matchAtOpenings } from "./patterns/matcher.ts";
import { Prefilter } from "./patterns/prefilter.ts";
import { QUOTING_CUES } from "./quoting.ts";
import type { Rule } from "./rules/rule.ts";
import { KEY_WORDS, NOT_TYPOS } from "./rules/vocabulary.ts";
import type { ScanOptions } from "./types.ts";

function cuesOf(rule: Rule) {
  return [
    ...(rule.cues ?? []),
    ...[rule.with, rule.unless].flatMap((near) => [near?.anyOf ?? [], near?.except ?? []].flat()),
  ];
}

/** Rules that are matched in one pass, with the prefilter that is derived from them. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly prefilter: Prefilter;

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
    this.prefilter = new Prefilter([...rules.flatMap(cuesOf), ...QUOTING_CUES], KEY_WORDS, NOT_TYPOS);
  }

  setup({ source, disabledRules, allowedPhrases }: ScanOptions & { source: Source }): Setup {
    return {
      hitsPerRule: MAX_FINDINGS,
      lexicon: this.prefilter.lexicon,
      matcher: matchAtOpenings(this.prefilter),
      source,
      rules: this.rules.filter(
        (rule) => (rule.sources?.includes(source) ?? true) && !disabledRules?.includes(rule.id),
      ),
      allowedPhrases: allowedPhrases ? foldPhrases(allowedPhrases) : [],
    };
  }
}
