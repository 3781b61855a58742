import { wrapsOn } from "./line-wraps.ts";
import type { Span } from "./span.ts";

/** What parts a sentence from the one before. A `wall` is the edge of a field, a cell or an element. */
export type Gap = "space" | "line" | "wall";

export interface Sentence extends Span {
  after: Gap;
}

const INLINE_TAG = "(?:a|b|i|u|em|strong|code|span|font|mark|small|su[bp])(?![a-z\\d_-])";
const QUOTE = `\\\\{0,3}["']`;
const SPACING = "(?:\\s|\\\\n){0,40}";
/** In order of precedence. Each group is named for the gap that it makes. */
const BOUNDARY = new RegExp(
  [
    // Paragraphs and line breaks part no more than new lines do.
    "(?<paragraph></?(?:p|br)(?:[\\s/][^<>]{0,400})?>)",
    `(?<wall>${[
      `</?(?!${INLINE_TAG})[a-z][\\w:-]{0,40}(?:[\\s/][^<>]{0,2000})?>`,
      "(?<=</[a-z]{1,6}>)(?=<[a-z])",
      "<!--|-->|```",
      // The quotes of JSON, Python and CSV, with the signs between two of their strings.
      `${QUOTE}(?:: ?|,${SPACING})[[{]{0,4}${QUOTE}(?=[^\\s,.])`,
      `[[{]${SPACING}${QUOTE}|(?<=[^\\s,],)"(?=[^\\s,.])`,
      `${QUOTE}(?=${SPACING}[}\\]]|,[^\\s"']|: ?[\\d[{"']|, ?${QUOTE}|, \\d)`,
      "(?<=^|\\s)\\|(?=\\s|$)|(?<=\\S)\\t",
    ].join("|")})`,
    "(?<line>\\r?\\n|(?:\\\\r)?\\\\n)",
    // A sentence ends after its punctuation, and after the quotation or the colour that ends with it.
    `(?<=[.!?]["')\\]”’*]{0,2})(?<!\\b(?:mr|mrs|ms|dr|vs|no|e\\.g|i\\.e)\\.)(?:\\x1b\\[[\\d;]{0,16}m)?[ \\t]{1,64}(?![ \\t]|\\r?\\n)`,
    "(?<=[。！？।؟])(?![。！？」』”])",
  ].join("|"),
  "gi",
);
const STRENGTH: readonly Gap[] = ["space", "line", "wall"];
const TRAILING_COLOUR = new RegExp(`${"\\x1b"}\\[[\\d;]{0,16}m$`);

/**
 * Splits prose, markup and serialized data, in one pass. A line that is only wrapped does not end its sentence.
 * No sentence that starts after `until` is looked for.
 */
export function sentencesOf(text: string, until = text.length): Sentence[] {
  const sentences: Sentence[] = [];
  let after: Gap = "wall";
  let position = 0;
  const close = (end: number) => {
    const raw = text.slice(position, end);
    const content = raw.trim().replace(TRAILING_COLOUR, "");
    if (content === "") return;
    const start = end - raw.trimStart().length;
    sentences.push({ start, end: start + content.length, after });
    after = "space";
  };
  for (const { 0: found, index, groups = {} } of text.matchAll(BOUNDARY)) {
    if (groups.line !== undefined && wrapsOn(text, index, index + found.length)) continue;
    close(index);
    const gap = groups.wall !== undefined ? "wall" : (groups.line ?? groups.paragraph) ? "line" : "space";
    if (STRENGTH.indexOf(gap) > STRENGTH.indexOf(after)) after = gap;
    position = index + found.length;
    if (position > until) return sentences;
  }
  close(text.length);
  return sentences;
}

/** The sentence that holds this character, as far as `reach` on either side of it. None for a tag or a gap. */
export function sentenceAt(text: string, position: number, reach: number): Span | undefined {
  const from = Math.max(0, position - reach);
  const offset = position - from;
  const found = sentencesOf(text.slice(from, position + reach + 1), offset).at(-1);
  return found && found.start <= offset && offset < found.end
    ? { start: from + found.start, end: from + found.end }
    : undefined;
}
