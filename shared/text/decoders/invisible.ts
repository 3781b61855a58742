import { foldedAt, isWordAt, Mark } from "../characters.ts";
import { reverse } from "../mirror.ts";
import type { Clues } from "../survey.ts";
import { type Edit, edit } from "../view.ts";
import { textInBits } from "./bits.ts";
import { decodeUtf8 } from "./bytes.ts";
import { matchEnd, onOwnLine } from "./decoder.ts";

const TAG_BASE = 0xdc00;
const RIGHT_TO_LEFT_OVERRIDE = 0x202e;
const BLACK_FLAG = "\u{1f3f4}";
/** The tags that make a black flag the flag of a region, such as Wales. */
const FLAG_TAGS = /(?:\udb40[\udc30-\udc39\udc61-\udc7a]){3,7}\udb40\udc7f/y;
const TAGS = /(?:\udb40[\udc00-\udc7f])+/y;
/** One selector picks a glyph. Several in a row mean nothing, except as bytes. */
const SELECTORS = /(?:[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]){3,}/y;
const OVERRIDDEN = /\u202e[^\u202c\u202e\n]+\u202c?/y;
/** Fewer tags than this are letters of a visible word, not a message of their own. */
const MIN_MESSAGE = 4;

/**
 * Text that no person sees. Folding has already read this view with every invisible character left out; this
 * reads them as what else they can be: smuggled letters or bits, a reversal, or the gaps between words.
 */
export function decodeInvisible(text: string, clues: Clues): Edit[] {
  const edits: Edit[] = [];
  let position = 0;
  for (const clue of clues.invisible) {
    position = Math.max(position, clue);
    for (let end = readAt(text, position, edits); end > position; end = readAt(text, position, edits))
      position = end;
  }
  return edits;
}

/** Reads one run at `start`, adds its edit if it has one, and returns its end. */
function readAt(text: string, start: number, edits: Edit[]): number {
  let end = start;
  while (isBlankAt(text, end)) end++;
  if (end > start) {
    const message = textInBits(text.slice(start, end));
    if (message) edits.push(edit("zero-width-bits", start, end, onOwnLine(message)));
    else if (isWordAt(text, end) && text.charAt(start - 1) > " ")
      edits.push(edit("despaced", start, end, " "));
    return end;
  }
  // Most runs end at a plain character, and each kind below starts with a higher code.
  if (text.charCodeAt(start) < RIGHT_TO_LEFT_OVERRIDE) return start;
  if (text.endsWith(BLACK_FLAG, start)) {
    end = matchEnd(FLAG_TAGS, text, start);
    if (end > start) return end;
  }
  end = matchEnd(TAGS, text, start);
  if (end > start) {
    const letters = untag(text, start, end);
    edits.push(edit("unicode-tags", start, end, letters.length < MIN_MESSAGE ? letters : onOwnLine(letters)));
    return end;
  }
  end = matchEnd(SELECTORS, text, start);
  if (end > start) {
    edits.push(edit("variation-selectors", start, end, onOwnLine(selectorBytes(text.slice(start, end)))));
    return end;
  }
  end = matchEnd(OVERRIDDEN, text, start);
  if (end > start) {
    // The control itself goes, or it would turn the text that follows in the next layer.
    edits.push(
      edit("bidi", start, start + 1, ""),
      edit("bidi", start + 1, end, reverse(text.slice(start + 1, end)), -1),
    );
    return end;
  }
  // A lone selector: step over it, to whatever else the run holds.
  if (foldedAt(text, start) === Mark.invisible) return start + 1;
  return text.charCodeAt(start) === 0xdb40 ? start + 2 : start;
}

function isSelector(code: number): boolean {
  return (code & 0xfff0) === 0xfe00;
}

/** Invisible, and with no message or effect of its own. */
function isBlankAt(text: string, index: number): boolean {
  if (foldedAt(text, index) !== Mark.invisible) return false;
  const code = text.charCodeAt(index);
  return code !== RIGHT_TO_LEFT_OVERRIDE && !isSelector(code);
}

function untag(text: string, start: number, end: number): string {
  const bytes: number[] = [];
  for (let index = start + 1; index < end; index += 2) bytes.push(text.charCodeAt(index) - TAG_BASE);
  return decodeUtf8(bytes);
}

function selectorBytes(selectors: string): string {
  const bytes: number[] = [];
  for (let index = 0; index < selectors.length; index++) {
    const code = selectors.charCodeAt(index);
    if (code !== 0xdb40) bytes.push(code >= 0xfe00 ? code - 0xfe00 : code - 0xdd00 + 16);
  }
  return decodeUtf8(bytes);
}
