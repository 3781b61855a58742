import { sentencesOf } from "../text/sentences.ts";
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
  const decoded = isDisguised ? view.decodedAround(match, MAX_REVEALED) : match;
  // The match must survive the cut to size.
  const start = Math.max(decoded.start, Math.min(match.start, decoded.end - MAX_REVEALED));
  // A decoded space leads on to one more word.
  const end = Math.min(
    decoded.end + (view.text.charAt(decoded.end - 1) === " " ? 1 : 0),
    start + MAX_REVEALED + 1,
  );
  const from = Math.max(0, start - REACH);
  const around = view.text.slice(from, end + REACH);
  const touched = sentencesOf(around).filter(
    (sentence) => from + sentence.end > start && from + sentence.start < end,
  );
  return around
    .slice(Math.min(start - from, touched[0]?.start ?? REACH), Math.max(end - from, touched.at(-1)?.end ?? 0))
    .trim();
}
