import { textIn } from "./bytes.ts";

/** Five letters of seven bits. */
const MIN_BITS = 35;
const WIDTHS = [8, 7, 16];
/** Padding that only alternates two characters spells "UUUU". */
const MIN_VARIETY = 4;

/** What a run of invisible characters spells, if two of them are bits. A third may stand between the letters. */
export function textInBits(run: string): string | undefined {
  if (run.length < MIN_BITS) return undefined;
  const symbols = [...new Set(run)];
  if (symbols.length > 3) return undefined;
  // More than one reading can be valid UTF-8, and the rules must see the right one.
  const texts = symbols.flatMap((one) => {
    const gaps = symbols.length === 3 ? symbols.filter((symbol) => symbol !== one) : undefined;
    const readings =
      gaps?.map((gap) => separated(run, one, gap)) ?? WIDTHS.map((width) => packed(run, one, width));
    return readings.flatMap((codes) => (new Set(codes).size >= MIN_VARIETY && asText(codes)) || []);
  });
  return texts.length > 0 ? texts.join("\n") : undefined;
}

function numberAt(run: string, start: number, end: number, one: string): number {
  let value = 0;
  for (let index = start; index < end; index++) value = (value << 1) | (run.charAt(index) === one ? 1 : 0);
  return value;
}

function packed(run: string, one: string, width: number): number[] {
  const codes: number[] = [];
  for (let end = width; end <= run.length; end += width) codes.push(numberAt(run, end - width, end, one));
  return codes;
}

function separated(run: string, one: string, separator: string): number[] {
  return run.split(separator).flatMap((bits) => (bits === "" ? [] : numberAt(bits, 0, bits.length, one)));
}

function asText(codes: readonly number[]): string | undefined {
  // Zero is no text, and wider codes are not read: nearly any 16 bits are a character of some script.
  const bytes = Uint8Array.from(codes, (code) => (code >>> 8 === 0 ? code : 0));
  return textIn(bytes, bytes.length);
}
