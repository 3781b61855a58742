import type { FoldedText } from "../text/fold.ts";
import { lastStartingBy, type Span } from "../text/span.ts";
import type { View } from "../text/view.ts";
import type { Cue } from "./patterns/cue.ts";
import type { FindCue } from "./patterns/matcher.ts";
import type { Nearby } from "./rules/rule.ts";

const SENTENCE_END = /[.!?](?![a-z0-9])(?<!\b(?:mr|mrs|ms|dr|e\.g|i\.e|a\.i|vs)\.)/;
/** How many matches on each side of a span are tried as its companion. */
const NEIGHBOURS = 4;

/** One view, folded, with the matches of each cue found when they are first asked for. Spans are folded offsets. */
export class Reading {
  readonly view: View;
  readonly folded: FoldedText;
  readonly #find: FindCue;
  readonly #matches = new Map<Cue, Span[]>();

  constructor(view: View, folded: FoldedText, find: FindCue) {
    this.view = view;
    this.folded = folded;
    this.#find = find;
  }

  /** Sorted, and only the longest of those that start together. */
  matchesOf(cue: Cue): readonly Span[] {
    let matches = this.#matches.get(cue);
    if (!matches) {
      matches = this.#find(cue);
      if (matches.length > 1) {
        matches = matches
          .sort((a, b) => a.start - b.start || b.end - a.end)
          .filter((match, index, all) => index === 0 || match.start !== all[index - 1]?.start);
      }
      this.#matches.set(cue, matches);
    }
    return matches;
  }

  toOriginal(span: Span): Span {
    return this.view.toOriginal(this.folded.toSource(span));
  }

  /** A match near `span`, and not inside it, that `accepts` has no objection to. Those after it come first. */
  nearest(span: Span, nearby: Nearby, accepts?: (match: Span) => boolean): Span | undefined {
    const fits = (match: Span) =>
      !(nearby.sameSentence && this.#endsSentenceBetween(span, match)) &&
      !(nearby.except && this.#startsAt(nearby.except, match.start)) &&
      (accepts?.(match) ?? true);
    for (const cue of nearby.anyOf) {
      const matches = this.matchesOf(cue);
      const split = lastStartingBy(matches, span.start);
      for (let index = split + 1; index < matches.length && index <= split + NEIGHBOURS; index++) {
        const match = matches[index] as Span;
        if (match.start - span.end > nearby.within) break;
        if (match.end > span.end && fits(match)) return match;
      }
      for (let index = split; !nearby.follows && index >= 0 && index > split - NEIGHBOURS; index--) {
        const match = matches[index] as Span;
        if (match.start < span.start && span.start - match.end <= nearby.within && fits(match)) return match;
      }
    }
    return undefined;
  }

  #startsAt(cue: Cue, offset: number): boolean {
    const matches = this.matchesOf(cue);
    return matches[lastStartingBy(matches, offset)]?.start === offset;
  }

  #endsSentenceBetween(one: Span, other: Span): boolean {
    return SENTENCE_END.test(
      this.folded.text.slice(Math.min(one.end, other.end), Math.max(one.start, other.start)),
    );
  }
}
