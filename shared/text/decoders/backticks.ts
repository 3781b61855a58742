import { lastAtOrBefore } from "../span.ts";
import type { Clues } from "../survey.ts";
import { type Edit, edit } from "../view.ts";
import { atEach, matchEnd } from "./decoder.ts";

const TICKED_WORD = /(?<![`\w])`{1,2}[a-zA-Z\u00c0-\u052f']{1,24}[,.!:]?`{1,2}(?![`\w])/y;
const NEXT_TO_ANOTHER = /` `/;
/** How far from a key word a lone one is read. Documentation is full of them, and reading all would slow it down. */
const REACH = 60;

/** Lets a pattern read through single words that are set as code. A whole phrase in backticks stays a quotation. */
export function dropBackticks(text: string, { keyWords }: Clues): Edit[] {
  return atEach(text, "`", (start) => {
    const keyWord = keyWords[lastAtOrBefore(keyWords, start + REACH)];
    const isNearKeyWord = keyWord !== undefined && keyWord >= start - REACH;
    const end = matchEnd(TICKED_WORD, text, start);
    if (end === start) return start;
    if (!isNearKeyWord && !NEXT_TO_ANOTHER.test(text.slice(Math.max(0, start - 2), end + 2))) return end;
    const word = text.slice(start, end).replaceAll("`", "");
    const first = text.indexOf(word, start);
    return edit(
      "markup",
      start,
      end,
      word,
      Array.from({ length: word.length }, (_, index) => first + index),
    );
  });
}
