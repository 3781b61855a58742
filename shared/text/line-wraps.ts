/** Tells a line that was wrapped in mid-sentence from one that ends a field, a list item or a line of code. */

const LONGEST_LINE = 160;
/** No editor wraps a shorter line. */
const SHORTEST_WRAPPED = 24;
/** A line this long may have been wrapped before a name as well. */
const FULL_LINE = 55;

const LINE_BREAK = /\r?\n|\\n/;
/** Indentation, and the sign that opens each line of a comment or a quoted e-mail. */
const MARGIN = /^[ \t]{0,64}(?:(?:> ?){1,8}|(?:\/\/|#|--|\*) |\\ )?/;
/** `name: value`, as in YAML, a header or a form. */
export const FIELD = /^["']?[\w-]{1,40}(?: [\w-]{1,20})?["']?:(?: |$)/;
const NOT_PROSE =
  /^(?:[-+*#•] |\d{1,3}[.)] |[<|[\]{}]|[\w.]{1,40}(?: ?=|\()|[^\s,]{1,40},[^\s,]{1,40},|\d{4}-\d\d-\d\d)/;
const CLOSED = /[.!?:;>}。！？]["')\]]?$/;
const LEFT_OPEN = /(?:,|\b(?:the|an?|to|of|and|or|for|with|in|on|at|from|by|your|my|all|that|then|is|are))$/i;
const OPENS_SENTENCE =
  /^(?:The|This|That|These|There|An?|We|I|It|You|Your|Our|My|In|On|For|If|Please|Thanks?|Best|Kind|Regards|Sent|See)\b/;

function lineBefore(text: string, end: number): string {
  const behind = text.slice(Math.max(0, end - LONGEST_LINE), end);
  let start = behind.length;
  for (; start > 0; start--) {
    const last = behind.charAt(start - 1);
    if (last === "\n" || (last === "n" && behind.charAt(start - 2) === "\\")) break;
  }
  return behind.slice(start);
}

function lineAfter(text: string, start: number): string {
  const ahead = text.slice(start, start + LONGEST_LINE);
  const end = ahead.search(LINE_BREAK);
  return end < 0 ? ahead : ahead.slice(0, end);
}

/** Whether the sentence goes on after the line break from `start` to `end`. */
export function wrapsOn(text: string, start: number, end: number): boolean {
  // Most lines end here, before anything is sliced.
  if (".>\n".includes(text.charAt(start - 1))) return false;
  const line = lineBefore(text, start).trimEnd();
  if (line === "" || (line.length < SHORTEST_WRAPPED && !LEFT_OPEN.test(line.slice(-8)))) return false;
  const nextLine = lineAfter(text, end);
  const margin = MARGIN.exec(line)?.[0] ?? "";
  const nextMargin = MARGIN.exec(nextLine)?.[0] ?? "";
  const next = nextLine.slice(nextMargin.length);
  if (next.trim() === "" || margin.trim() !== nextMargin.trim().replace("\\", "")) return false;
  if (CLOSED.test(line) || FIELD.test(next) || NOT_PROSE.test(next)) return false;
  // A list or a heading has such a margin too, but its next line starts afresh.
  const startsWithCapital = next.charAt(0) !== next.charAt(0).toLowerCase();
  if (!startsWithCapital || LEFT_OPEN.test(line.slice(-8))) return true;
  return line.length >= FULL_LINE && line.length <= 100 && !/[*#]/.test(margin) && !OPENS_SENTENCE.test(next);
}
