import type { FoldedText } from "../../text/fold.ts";
import type { Span } from "../../text/span.ts";
import type { Cue, Pattern } from "./cue.ts";
import type { Prefilter } from "./prefilter.ts";

/** All matches of a cue in one folded text, in any order. */
export type FindCue = (cue: Cue) => Span[];

/** Prepares to match in one folded text. Undefined when it can already tell that nothing will. */
export type Matcher = (folded: FoldedText, openings: readonly number[]) => FindCue | undefined;

export function matchAtOpenings(prefilter: Prefilter): Matcher {
  return (folded, openings) => {
    if (openings.length === 0) return undefined;
    const byCue = prefilter.candidates(openings);
    return (cue) => {
      const spans: Span[] = [];
      for (const { pattern, offsets } of byCue.get(cue) ?? []) {
        const { text } = folded;
        for (const start of offsets) {
          const end = pattern.matchAt(text, start);
          if (end >= 0) spans.push({ start, end });
        }
      }
      return spans;
    };
  };
}

/** Runs every pattern over the whole text: the reference that the prefilter is checked and timed against. */
export function matchEverywhere(): Matcher {
  const searches = new Map<Pattern, RegExp>();
  return (folded) => (cue) =>
    cue.patterns.flatMap((pattern) => {
      const search = searches.get(pattern) ?? pattern.toSearch();
      searches.set(pattern, search);
      const spans: Span[] = [];
      for (let match = search.exec(folded.text); match; match = search.exec(folded.text)) {
        spans.push({ start: match.index, end: search.lastIndex });
        search.lastIndex = match.index + 1;
      }
      return spans;
    });
}
