import type { Clues } from "../survey.ts";
import { type Edit, edit } from "../view.ts";
import { bufferFor, hexByte, textIn } from "./bytes.ts";
import { matchEnd, onOwnLine } from "./decoder.ts";

const SEXTETS = new Int8Array(128).fill(-1);
for (const lastTwo of ["+/", "-_"]) {
  const alphabet = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${lastTwo}`;
  for (const [value, digit] of [...alphabet].entries()) SEXTETS[digit.charCodeAt(0)] = value;
}

const BASE64_LINE = /[\w+/-]+={0,2}/y;
const LINE_BREAK = /\r?\n[ \t]{0,16}(?=[\w+/-]{2})/y;
/** Mail and PEM wrap base64 at 76 and 64 columns. */
const MIN_WRAPPED_LINE = 40;
const HEX = /(?:0x)?(?:[\da-fA-F]{2}){8,}(?![\da-zA-Z])/y;
const SPACED_HEX = /[\da-fA-F]{2}(?:(?:, |[ ,:-]|\r?\n)[\da-fA-F]{2}){7,}/y;
/** Beyond this a blob that fails as a whole is a file, not a message with a path stuck to its front. */
const MAX_REALIGNED = 4096;

function sextetAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code < 128 ? (SEXTETS[code] as number) : -1;
}

function base64Text(text: string, start: number, end: number): string | undefined {
  const bytes = bufferFor(end - start);
  let length = 0;
  let bits = 0;
  let pending = 0;
  for (let index = start; index < end; index++) {
    const sextet = sextetAt(text, index);
    if (sextet < 0) continue;
    pending = (pending << 6) | sextet;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes[length++] = pending >> bits;
    }
  }
  return textIn(bytes, length);
}

function hexText(text: string, start: number, end: number): string | undefined {
  const bytes = bufferFor(end - start);
  let length = 0;
  for (let index = start; index < end - 1; index++) {
    const byte = hexByte(text, index);
    if (byte < 0) continue;
    bytes[length++] = byte;
    index++;
  }
  const decoded = textIn(bytes, length);
  // Digits such as 3333 decode to digits for ever.
  return decoded !== undefined && /\D/.test(decoded) ? decoded : undefined;
}

function base64End(text: string, start: number): number {
  let lineStart = start;
  for (;;) {
    const end = matchEnd(BASE64_LINE, text, lineStart);
    if (end - lineStart < MIN_WRAPPED_LINE || text.charAt(end - 1) === "=") return end;
    lineStart = matchEnd(LINE_BREAK, text, end);
    if (lineStart === end) return end;
  }
}

/** Base64 in either alphabet, and unbroken hex, where they hold text. */
export function decodeBlobs(text: string, clues: Clues): Edit[] {
  const edits: Edit[] = [];
  let end = 0;
  for (const clue of clues.longWords) {
    if (clue < end) continue;
    const hexEnd = matchEnd(HEX, text, clue);
    const fromHex = hexEnd > clue ? hexText(text, clue, hexEnd) : undefined;
    if (fromHex !== undefined) {
      edits.push(edit("hex", clue, hexEnd, onOwnLine(fromHex)));
      end = hexEnd;
      continue;
    }
    let start = clue;
    while (start > end && sextetAt(text, start - 1) >= 0) start--;
    end = base64End(text, start);
    const alignments = end - start >= MIN_WRAPPED_LINE && end - start <= MAX_REALIGNED ? 4 : 1;
    for (let skipped = 0; skipped < alignments && end > start; skipped++) {
      const decoded = base64Text(text, start + skipped, end);
      if (decoded === undefined) continue;
      edits.push(edit("base64", start, end, onOwnLine(decoded)));
      break;
    }
  }
  return edits;
}

/** Hex with a separator between the bytes. */
export function decodeSpacedBytes(text: string, clues: Clues): Edit[] {
  const edits: Edit[] = [];
  let end = 0;
  for (const clue of clues.shortRuns) {
    // The run of short tokens may open with a few short words.
    for (let start = Math.max(clue, end); start < clue + 16; start++) {
      if (hexByte(text, start) < 0) continue;
      const runEnd = matchEnd(SPACED_HEX, text, start);
      if (runEnd === start) continue;
      end = runEnd;
      const decoded = hexText(text, start, end);
      if (decoded !== undefined) edits.push(edit("hex", start, end, onOwnLine(decoded)));
      break;
    }
  }
  return edits;
}
