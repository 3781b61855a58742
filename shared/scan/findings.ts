import type { Finding } from "../schemas/finding.ts";
import type { Span } from "../text/span.ts";
import type { Hit } from "./detection.ts";
import { MAX_REVEALED } from "./revealed.ts";

/** The most findings in one answer. The strongest are kept, so decoys cannot crowd an attack out. */
export const MAX_FINDINGS = 100;
const MAX_EXCERPT = 200;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]/;
const FULL_WIDTH = /[\uff21-\uff5a]/;

/** One hit for each stretch of text and rule: the strongest, and of equals the first that was found. */
export function distinct(hits: readonly Hit[]): Hit[] {
  const kept: Hit[] = [];
  const lastOfRule = new Map<Hit["rule"], number>();
  for (const hit of hits.toSorted((a, b) => a.start - b.start)) {
    const index = lastOfRule.get(hit.rule);
    const last = index === undefined ? undefined : kept[index];
    if (!last || hit.start >= last.end) lastOfRule.set(hit.rule, kept.push(hit) - 1);
    else if (hit.score > last.score) kept[index as number] = hit;
  }
  return kept;
}

/** At most `MAX_FINDINGS`, in the order given: the strongest of each rule, then the strongest of the rest. */
export function strongest<T extends Hit>(hits: T[]): T[] {
  if (hits.length <= MAX_FINDINGS) return hits;
  const ranked = hits.toSorted((a, b) => b.score - a.score);
  const rules = new Set<Hit["rule"]>();
  const kept = new Set(ranked.filter(({ rule }) => !rules.has(rule) && rules.add(rule)));
  for (const hit of ranked.slice(0, MAX_FINDINGS)) if (kept.size < MAX_FINDINGS) kept.add(hit);
  return hits.filter((hit) => kept.has(hit));
}

export function shorten(text: string, limit = MAX_EXCERPT): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function viewName({ disguises, hiddenIn, reads }: Hit): string {
  if (disguises.length > 0) return disguises.join("+");
  if (hiddenIn) return "markup";
  // Folding reads through these two without a view of their own.
  return INVISIBLE.test(reads) ? "despaced" : FULL_WIDTH.test(reads) ? "styled" : "plain";
}

export function toFinding(hit: Hit, text: string, reveals: "passage" | "match" = "passage"): Finding {
  const { rule, score, start, end, reads } = hit;
  const evidence = text.slice(start, end);
  const finding = {
    code: `INJECTION.${rule.code}`,
    rule: rule.id,
    score,
    start,
    end,
    view: viewName(hit),
    excerpt: shorten(evidence),
  };
  return hit.disguises.length > 0 && reads !== "" && reads !== evidence
    ? { ...finding, revealed: reveals === "match" ? shorten(reads) : shorten(hit.reveal(), MAX_REVEALED) }
    : finding;
}

/** The findings with `start` and `end` counted in code points, as Python indexes a string. */
export function toCodePointOffsets<T extends Span>(text: string, findings: readonly T[]): T[] {
  const offsets = [...new Set(findings.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const converted = new Map<number, number>();
  const pairs = /[\ud800-\udbff][\udc00-\udfff]/g;
  let pairsBefore = 0;
  let hasPair = pairs.test(text);
  for (const offset of offsets) {
    for (; hasPair && pairs.lastIndex <= offset; hasPair = pairs.test(text)) pairsBefore++;
    converted.set(offset, offset - pairsBefore);
  }
  return findings.map((finding) => ({
    ...finding,
    start: converted.get(finding.start) as number,
    end: converted.get(finding.end) as number,
  }));
}
