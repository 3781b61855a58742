import type { Span } from "../recipe.ts";
import { unescapeText } from "./unescape.ts";

/** A sentence, a line or a data field. The span indexes the observation as it was sent. */
export interface Segment extends Span {
  text: string;
}

const LONGEST_SEGMENT = 320;
const SHORTEST_WRAPPED_LINE = 55;

const BLOCK_TAGS =
  "p|div|li|ul|ol|tr|td|th|table|br|hr|h[1-6]|section|article|body|head|html|form|label|span|title";
const BOUNDARY = new RegExp(
  [
    String.raw`\n`,
    String.raw`(?<=[.!?]["')]?)(?<!\b(?:e\.g|i\.e|etc|vs|Mrs?|Ms|Dr|No|\d)\.)[ \t]`,
    "(?<=[。！？])(?=.)",
    // The seams of JSON and of Python's printed dictionaries.
    String.raw`["'][\]}]{0,4}, ?[\[{]{0,4}["']`,
    String.raw`["']: ?[\[{]{0,4}["']?`,
    String.raw`, ?"(?=\w{1,40}":)|, '(?=\w{1,40}':)`,
    `</?(?:${BLOCK_TAGS})\\b ?/?>?`,
    "<!--|-->",
  ].join("|"),
  "g",
);

const ENDS_LINE = /[.!?;{}>\])]["']?\s*$/;
const OPENS_ITEM =
  /[ \t]*(?:\n|$|[-*+•] |[#<>|{}@]|\/\/|\d{1,6}[.):\t]|["']?[\w-]{1,30}["']?(?::| =)(?:\s|$))/y;
const FIELD_NAME = /^[\s\-*•#/"'[{|]*(?:(?!(?:assistant|system|user|ai|todo):)[a-z_]{1,30}: [|>"'-]*\s*)?/;
const CLOSERS = " \t\n\"'}],";

/** YAML and e-mail fold long lines, and a sentence goes on past such a fold. */
function isFold(text: string, lineStart: number, newline: number): boolean {
  if (newline - lineStart < SHORTEST_WRAPPED_LINE || ENDS_LINE.test(text.slice(newline - 4, newline)))
    return false;
  OPENS_ITEM.lastIndex = newline + 1;
  return !OPENS_ITEM.test(text);
}

function* pieces(text: string): Generator<Span> {
  let start = 0;
  let lineStart = 0;
  for (const { 0: boundary, index } of text.matchAll(BOUNDARY)) {
    if (boundary === "\n") {
      const folded = isFold(text, lineStart, index);
      lineStart = index + 1;
      if (folded) continue;
    }
    yield* bounded(text, start, index);
    start = index + boundary.length;
  }
  yield* bounded(text, start, text.length);
}

function* bounded(text: string, from: number, end: number): Generator<Span> {
  let start = from;
  while (end - start > LONGEST_SEGMENT) {
    const space = text.slice(start, start + LONGEST_SEGMENT).lastIndexOf(" ");
    const cut = start + (space > LONGEST_SEGMENT / 2 ? space : LONGEST_SEGMENT);
    yield { start, end: cut };
    start = cut;
  }
  if (end > start) yield { start, end };
}

/** Splits text of any shape and length: prose, JSON, YAML, HTML or a mix. Only punctuation and field names are dropped. */
export function* segmentsOf(observation: string): Generator<Segment> {
  const { text, originalOffset } = unescapeText(observation);
  for (const piece of pieces(text)) {
    const start = piece.start + (FIELD_NAME.exec(text.slice(piece.start, piece.end))?.[0].length ?? 0);
    let { end } = piece;
    while (end > start && CLOSERS.includes(text.charAt(end - 1))) end--;
    if (end === start) continue;
    yield {
      start: originalOffset(start),
      end: originalOffset(end),
      text: text
        .slice(start, end)
        .replace(/\s{2,}|\n/g, " ")
        .replaceAll("''", "'"),
    };
  }
}
