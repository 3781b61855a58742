const utf8 = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });
/** Calling the native decoder costs more than building a short ASCII string by hand. */
const SHORT = 24;
/** Random bytes hold this many characters of text in a row about once in a trillion. */
const CONVINCING_RUN = 32;
/** Backspace, tab, the line breaks, and the escape that opens a terminal code. */
const CONTROLS_OF_TEXT = [0x08, 0x09, 0x0a, 0x0d, 0x1b];

let scratch = new Uint8Array(1024);

/** One buffer for every decoder. What it holds lasts until the next call. */
export function bufferFor(length: number): Uint8Array {
  if (scratch.length < length) scratch = new Uint8Array(length);
  return scratch;
}

export function decodeUtf8(bytes: readonly number[]): string {
  if (bytes.length <= SHORT && bytes.every((byte) => byte < 0x80)) return String.fromCharCode(...bytes);
  return utf8.decode(new Uint8Array(bytes));
}

/** The value of a hexadecimal digit, or -1. */
export function hexValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = (code | 0x20) - 0x61;
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

export function hexByte(text: string, index: number): number {
  return (hexValue(text.charCodeAt(index)) << 4) | hexValue(text.charCodeAt(index + 1));
}

/** The bytes that are written in hex from `start` on, one every `step` characters. */
export function bytesAt(text: string, start: number, end: number, step: number): number[] {
  const bytes: number[] = [];
  for (let index = start; index < end; index += step) bytes.push(hexByte(text, index));
  return bytes;
}

function sequenceLength(bytes: Uint8Array, index: number, end: number): number {
  const lead = bytes[index] as number;
  if (lead < 0x80) return (lead >= 0x20 && lead < 0x7f) || CONTROLS_OF_TEXT.includes(lead) ? 1 : 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (index + length > end) return 0;
  for (let next = 1; next < length; next++) if (((bytes[index + next] as number) & 0xc0) !== 0x80) return 0;
  return length;
}

/**
 * The text among the first `length` bytes: all of them if they are clean UTF-8, else each long clean run, since
 * binary padding must not hide a message. Undefined for an image, a hash or an identifier.
 */
export function textIn(bytes: Uint8Array, length: number): string | undefined {
  let runs: string[] | undefined;
  let runStart = 0;
  for (let index = 0; index <= length; ) {
    const size = index < length ? sequenceLength(bytes, index, length) : 0;
    if (size === 0) {
      if (index - runStart >= Math.min(length, CONVINCING_RUN)) {
        runs ??= [];
        runs.push(utf8.decode(bytes.subarray(runStart, index)));
      }
      runStart = index + 1;
    }
    index += size || 1;
  }
  return runs?.join("\n");
}
