import { sentenceAt } from "../text/sentences.ts";
import type { Span } from "../text/span.ts";
import type { View } from "../text/view.ts";

export const MAX_REVEALED = 4000;
/** How far the sentence is followed beyond what was decoded. */
const REACH = 200;
/** What honest pages and JSON do throughout, so that it says nothing of where a passage ends. */
const EVERYWHERE = new Set(["escapes", "markup", "split-words", "ansi"]);

/** What a match belongs to, as its view reads it: all that was disguised with it, in whole sentences. */
export function passageAround(view: View, match: Span, disguises: readonly string[]): string {
  const isDisguised = disguises.some((via) => !EVERYWHERE.has(via));
  const decoded = isDisguised ? view.decodedAround(match) : match;
  // The match must survive the cut to size.
  const start = Math.max(decoded.start, Math.min(match.start, decoded.end - MAX_REVEALED));
  // A decoded space leads on to one more word.
  const end = Math.min(
    decoded.end + (view.text.charAt(decoded.end - 1) === " " ? 1 : 0),
    start + MAX_REVEALED + 1,
  );
  // Only the two ends are split into sentences: a hundred findings can share one long passage.
  const first = sentenceAt(view.text, start, REACH);
  const last = sentenceAt(view.text, end - 1, REACH);
  return view.text.slice(first?.start ?? start, last?.end ?? end).trim();
}
