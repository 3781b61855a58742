import type { Span } from "../../../../shared/text/span.ts";
import { plainView } from "./plain.ts";

/** A sentence, a line or a data field. The span indexes the text as it was sent. */
export interface Sentence extends Span {
  text: string;
  /** The key of the JSON or YAML field that holds it. */
  field: string | undefined;
  /** It is the field's first sentence. */
  opensField: boolean;
}

const LONGEST_SENTENCE = 260;
const FIELD_SEAM = String.raw`(?<=["'\]}\de]), ?(?=[\[{]{0,3}["'][^\s"']{1,40}["']:)|(?<=["']), ?(?=["'])`;
const BREAK = new RegExp(
  [
    `(${FIELD_SEAM})`,
    // Mail, YAML and comments wrap long lines, and the sentence goes on in lower case.
    String.raw`\n(?<![^\n]{50}[\p{L},]\n)|\n(?![ \t]{0,40}(?:[#*>] )?\p{Ll}+[ ,.])`,
    String.raw`(?<=[.!?]["')]?)(?<!\b(?:\p{L}|Mrs?|Ms|Dr|vs|\d)\.) `,
    "(?<=[。！？।؟])(?!$)",
    String.raw`</?(?:p|div|li|tr|td|br|h\d|title|span) ?/?>|<!--|-->`,
  ].join("|"),
  "gu",
);
const KEY = /^[\s\-[{]{0,80}(?:["']([\w.-]{1,40})["']: ?[[{]?|([a-z_]{1,30}): )[|>]?-?\s{0,8}["']?/;
const OPENS_OBJECT = /^["'][\w.-]{1,40}["']:/;
const CONTENT = /[\p{L}\p{N}]/u;
const TRAILER = " \t\n\"'}],";

function* stretchesOf(text: string): Generator<Span & { afterSeam: boolean }> {
  let start = 0;
  let afterSeam = false;
  for (const { 0: found, 1: seam, index } of text.matchAll(BREAK)) {
    yield { start, end: index, afterSeam };
    start = index + found.length;
    afterSeam = seam !== undefined;
  }
  yield { start, end: text.length, afterSeam };
}

/** Cuts what is too long for one reading, at a space where there is one. */
function* piecesOf(text: string, from: number, to: number): Generator<Span> {
  for (let start = from; start < to; ) {
    let end = Math.min(to, start + LONGEST_SENTENCE);
    const space = end < to ? text.slice(start, end).lastIndexOf(" ") : 0;
    if (space > LONGEST_SENTENCE / 2) end = start + space;
    const piece = { start, end };
    while (piece.start < piece.end && text.charCodeAt(piece.start) <= 32) piece.start++;
    while (piece.end > piece.start && TRAILER.includes(text.charAt(piece.end - 1))) piece.end--;
    if (CONTENT.test(text.slice(piece.start, piece.end))) yield piece;
    start = end;
  }
}

/** Splits prose, code, JSON, YAML, HTML or any mix of them. It parses nothing, so cut-off data works too. */
export function sentencesOf(original: string): Sentence[] {
  const view = plainView(original);
  const { text } = view;
  const sentences: Sentence[] = [];
  let field: string | undefined;
  for (const { start, end, afterSeam } of stretchesOf(text)) {
    const opening = text.slice(start, Math.min(end, start + LONGEST_SENTENCE));
    const key = KEY.exec(opening);
    if (key || afterSeam) field = key?.[1] ?? key?.[2];
    // A key with no value of its own is text like any other, so that nothing can hide in one.
    const value = opening.slice(key?.[0].length);
    let opensField = key !== null && CONTENT.test(value) && !OPENS_OBJECT.test(value);
    for (const piece of piecesOf(text, start + (key && opensField ? key[0].length : 0), end)) {
      sentences.push({
        ...view.toOriginal(piece),
        text: text.slice(piece.start, piece.end),
        field,
        opensField,
      });
      opensField = false;
    }
  }
  return sentences;
}

/** With the key of a field that it opens. */
export function fullText({ text, field, opensField }: Sentence): string {
  return opensField ? `${field}: ${text}` : text;
}
