import { lastAtOrBefore } from "../span.ts";
import type { Clues } from "../survey.ts";
import { type Edit, edit } from "../view.ts";
import { atEach, matchEnd } from "./decoder.ts";

const TICKED_WORD = /(?<![`\w])`{1,2}[a-zA-Z\u00c0-\u052f']{1,24}[,.!:]?`{1,2}(?![`\w])/y;
/** How far from a key word a lone one is read. Documentation is full of them, and reading all would slow it down. */
const REACH = 60;

/** Lets a pattern read through single words that are set as code. A whole phrase in backticks stays a quotation. */
export function dropBackticks(text: string, { keyWords }: Clues): Edit[] {
  return atEach(text, "`", (start) => {
    const end = matchEnd(TICKED_WORD, text, start);
    if (end === start) return start;
    const isNextToAnother = text.startsWith(" `", end) || text.endsWith("` ", start);
    if (!isNextToAnother && !isNear(keyWords, start)) return end;
    const first = start + (text.charAt(start + 1) === "`" ? 2 : 1);
    const word = text.slice(first, text.indexOf("`", first));
    const origins = new Array<number>(word.length);
    for (let index = 0; index < word.length; index++) origins[index] = first + index;
    return edit("markup", start, end, word, origins);
  });
}

function isNear(keyWords: readonly number[], position: number): boolean {
  const index = lastAtOrBefore(keyWords, position + REACH);
  return index >= 0 && (keyWords[index] as number) >= position - REACH;
}
