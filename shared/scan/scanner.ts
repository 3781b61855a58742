import type { Cut, Finding } from "../schemas/finding.ts";
import { type Span, without } from "../text/span.ts";
import { commonRules, rulesOnlyFor } from "./built-in.ts";
import { compileRules } from "./custom/compile.ts";
import { detect, type Hit, type Setup } from "./detection.ts";
import { distinct, shorten, strongest, toFinding } from "./findings.ts";
import { byPath, mapStrings, stringsOf } from "./json.ts";
import { checkOptions } from "./options.ts";
import type { Matcher } from "./patterns/matcher.ts";
import type { RuleSet } from "./rule-set.ts";
import { planCuts } from "./sanitize.ts";
import type { ScanOptions, ScanOutcome } from "./types.ts";

export interface Sanitized<Value> {
  sanitized: Value;
  removed: Cut[];
}

/** The rules under one set of options. */
export class Scanner {
  /** One for each pass: the common rules, those of this source alone, and the user's own. */
  readonly #setups: [Setup, ...Setup[]];
  readonly #threshold: number;

  constructor(given: ScanOptions, matcher?: Matcher) {
    const options = checkOptions(given);
    const setupOf = (set: RuleSet) => ({ ...set.setup(options), ...(matcher && { matcher }) });
    const further = [rulesOnlyFor(options.source), options.rules?.length && compileRules(options.rules)];
    this.#setups = [setupOf(commonRules()), ...further.flatMap((set) => (set ? setupOf(set) : []))];
    this.#threshold = options.threshold;
  }

  /** With `match`, a finding reveals only the words that matched, which is what models of format 1 learned from. */
  scanText(text: string, reveals?: "match"): ScanOutcome {
    return this.#outcome(strongest(this.#find(text)).map((hit) => toFinding(hit, text, reveals)));
  }

  scanValue(value: unknown): ScanOutcome {
    const found = stringsOf(value).flatMap((string) =>
      this.#find(string.text).map((hit) => ({ ...hit, string })),
    );
    return this.#outcome(
      strongest(found).map((hit) => ({ ...toFinding(hit, hit.string.text), path: hit.string.path })),
    );
  }

  /** Text that is not flagged comes back as it is, even if it quotes an attack. */
  sanitizeText(text: string, extraFindings: readonly Finding[]): Sanitized<string> {
    const setups = this.#setups.map((setup) => ({ ...setup, hitsPerRule: Number.POSITIVE_INFINITY }));
    const findAll = (rest: string) => this.#find(rest, setups);
    const hits = findAll(text);
    const extra = extraFindings.filter(({ score }) => score >= this.#threshold);
    const isFlagged = extra.length > 0 || hits.some(({ score }) => score >= this.#threshold);
    const cuts = isFlagged ? planCuts(text, hits, extra, findAll, this.#setups[0]) : [];
    const describe = ({ start, end }: Span) => ({ start, end, excerpt: shorten(text.slice(start, end)) });
    return { sanitized: without(text, cuts), removed: cuts.map(describe) };
  }

  sanitizeValue(value: unknown, extraFindings: readonly Finding[]): Sanitized<unknown> {
    const extra = byPath(extraFindings);
    const removed: Cut[] = [];
    const sanitized = mapStrings(value, ({ path, text }) => {
      const result = this.sanitizeText(text, extra.get(path) ?? []);
      for (const cut of result.removed) removed.push({ ...cut, path });
      return result.sanitized;
    });
    return { sanitized, removed };
  }

  #find(text: string, setups: readonly Setup[] = this.#setups): Hit[] {
    if (typeof text !== "string")
      throw new TypeError("The text must be a string. For a JSON value, use scanValue or sanitizeValue.");
    return distinct(setups.flatMap((setup) => detect(text, setup)));
  }

  #outcome(findings: Finding[]): ScanOutcome {
    const score = Math.max(0, ...findings.map((finding) => finding.score));
    return { flagged: findings.length > 0 && score >= this.#threshold, score, findings };
  }
}
