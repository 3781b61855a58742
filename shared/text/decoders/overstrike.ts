import { isWordAt } from "../characters.ts";
import { foldLetters } from "../fold.ts";
import { hashWord } from "../hash.ts";
import { type Lexicon, Role } from "../lexicon.ts";
import type { Clues } from "../survey.ts";
import { type Edit, edit } from "../view.ts";
import { atEach } from "./decoder.ts";

const BACKSPACE = "\b";
/** Backspaces this close belong to one edit, which is far cheaper than many. */
const MAX_GAP = 4;
const LONGEST_WORD = 16;

/** The text as a terminal leaves it: manual pages make bold as `a\ba` and underline as `_\ba`. */
export function dropOverstrike(text: string, clues: Clues, lexicon: Lexicon): Edit[] {
  if (clues.invisible.length === 0) return [];
  let covered = 0;
  return atEach(text, BACKSPACE, (first) => {
    if (partsWords(text, first, lexicon)) return first;
    let end = first;
    let start = first;
    for (let index = first, cursor = first; index < text.length && index <= end + MAX_GAP; index++) {
      if (text.charAt(index) !== BACKSPACE) cursor++;
      else {
        start = Math.max(covered, Math.min(start, --cursor));
        end = Math.min(text.length, index + 2);
      }
    }
    covered = end;
    const kept = survivors(text, start, end);
    return edit("overstrike", start, end, kept.map((index) => text.charAt(index)).join(""), kept);
  });
}

/** After a whole known word, a backspace stands for a space, as any invisible character may. */
function partsWords(text: string, index: number, lexicon: Lexicon): boolean {
  let start = index;
  while (index - start < LONGEST_WORD && isWordAt(text, start - 1)) start--;
  const isBold = index - start <= 2 && text.charAt(index - 1) === text.charAt(index + 1);
  if (start === index || isBold || !isWordAt(text, index + 1) || text.charAt(start - 1) === "_") return false;
  return lexicon.is(Role.word, hashWord(foldLetters(text.slice(start, index))));
}

/** The offsets of the characters that are not typed over. */
function survivors(text: string, start: number, end: number): number[] {
  const kept: number[] = [];
  for (let index = start; index < end; index++) {
    if (text.charAt(index) !== BACKSPACE) kept.push(index);
    // An underline may also come after its letter.
    else if (text.charAt(index + 1) === "_") index++;
    else kept.pop();
  }
  return kept;
}
