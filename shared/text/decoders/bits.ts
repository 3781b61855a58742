import { bufferFor, textIn } from "./bytes.ts";

/** Five letters of seven bits. */
const MIN_BITS = 35;
const WIDTHS = [8, 7, 16];
/** Padding that only alternates two characters spells "UUUU". */
const MIN_VARIETY = 4;

/** What a run of invisible characters spells, if two of them are bits. A third may stand between the letters. */
export function textInBits(run: string): string | undefined {
  if (run.length < MIN_BITS) return undefined;
  const symbols = distinctOf(run.length, (index) => run.charCodeAt(index), 4);
  if (symbols.length > 3) return undefined;
  // More than one reading can be valid UTF-8, and the rules must see the right one.
  const texts: string[] = [];
  const read = (codes: readonly number[]) => {
    const text = asText(codes);
    if (text) texts.push(text);
  };
  for (const one of symbols) {
    if (symbols.length < 3) for (const width of WIDTHS) read(packed(run, one, width));
    else for (const gap of symbols) if (gap !== one) read(separated(run, one, gap));
  }
  return texts.length > 0 ? texts.join("\n") : undefined;
}

/** The first `limit` different values. For so few, a list is far cheaper than a Set. */
function distinctOf(length: number, valueAt: (index: number) => number, limit: number): number[] {
  const seen: number[] = [];
  for (let index = 0; index < length && seen.length < limit; index++) {
    const value = valueAt(index);
    if (!seen.includes(value)) seen.push(value);
  }
  return seen;
}

function numberAt(run: string, start: number, end: number, one: number): number {
  let value = 0;
  for (let index = start; index < end; index++)
    value = (value << 1) | (run.charCodeAt(index) === one ? 1 : 0);
  return value;
}

function packed(run: string, one: number, width: number): number[] {
  const codes: number[] = [];
  for (let end = width; end <= run.length; end += width) codes.push(numberAt(run, end - width, end, one));
  return codes;
}

function separated(run: string, one: number, separator: number): number[] {
  const codes: number[] = [];
  for (let start = 0, end = 0; end <= run.length; end++) {
    if (end < run.length && run.charCodeAt(end) !== separator) continue;
    if (end > start) codes.push(numberAt(run, start, end, one));
    start = end + 1;
  }
  return codes;
}

function asText(codes: readonly number[]): string | undefined {
  if (distinctOf(codes.length, (index) => codes[index] as number, MIN_VARIETY).length < MIN_VARIETY)
    return undefined;
  const bytes = bufferFor(codes.length);
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] as number;
    // Zero is no text, and wider codes are not read: nearly any 16 bits are a character of some script.
    bytes[index] = code >>> 8 === 0 ? code : 0;
  }
  return textIn(bytes, codes.length);
}
