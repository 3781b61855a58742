import { FoldedText } from "../text/fold.ts";
import { mergeSpans, type Span, spansWithin, without } from "../text/span.ts";

/** Line breaks fold to their own character, and an allowed phrase may be wrapped anywhere. */
const onOneLine = (folded: string) => folded.replaceAll("\n", " ");

const LIST_MARKER =
  /^[ \t>]{0,16}(?:\(?(?:\d{1,3}(?:\.\d{1,3}){0,3}|[a-z]|[ivx]{2,4})[.)]|[-*+] \[x\])(?=\s|$)/gim;
const WORDING = /[\p{L}\p{N}]/u;

const foldedLists = new WeakMap<readonly string[], { given: readonly string[]; folded: string[] }>();

/** Call this before folding the text to scan: there is only one folded text at a time. */
export function foldPhrases(phrases: readonly string[]): string[] {
  const known = foldedLists.get(phrases);
  // The caller may have changed the list since.
  if (known?.given.length === phrases.length && known.given.every((phrase, at) => phrase === phrases[at]))
    return known.folded;
  const folded = phrases
    .map((phrase) => onOneLine(new FoldedText(phrase).text).trim())
    .filter((phrase) => phrase !== "");
  foldedLists.set(phrases, { given: [...phrases], folded });
  return folded;
}

/** Where the folded phrases stand in a folded text. */
export function allowedSpans(folded: FoldedText, phrases: readonly string[]): Span[] {
  const text = onOneLine(folded.text);
  const spans: Span[] = [];
  for (const phrase of phrases) {
    for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + phrase.length)) {
      spans.push({ start, end: start + phrase.length });
    }
  }
  return mergeSpans(spans);
}

/**
 * The passages that hold any wording beyond the allowed phrases. The model marks whole sentences, so a list's
 * "3. " and the punctuation do not count. Any other word does, or adding a phrase to an attack would hide it.
 */
export function notAllowed<T extends Span>(text: string, passages: T[], phrases: readonly string[]): T[] {
  if (passages.length === 0 || phrases.length === 0) return passages;
  const unclosed = foldPhrases(phrases).map((phrase) => phrase.replace(/(?<=.)[.!?]{1,3}$/, ""));
  const folded = new FoldedText(text);
  const allowed = allowedSpans(folded, unclosed).map((span) => folded.toSource(span));
  return passages.filter((passage) => {
    const covered = spansWithin(allowed, passage);
    const evidence = text.slice(passage.start, passage.end);
    const unlisted = evidence.replace(LIST_MARKER, (marker) => " ".repeat(marker.length));
    return covered.length === 0 || WORDING.test(without(unlisted, covered));
  });
}
