import { walkStrings } from "./texts.ts";

/** Texts are compared by their stretches of this many letters. */
const STRETCH = 10;
/** A fragment of a stream can start or end inside an escape, which spoils up to this many stretches. */
const SPOILED = 5;
const BITS_A_LETTER = 32;
const MOST_BITS = 2 ** 26;
const BASE = 0x01000193;
const OUTGOING = Array.from({ length: STRETCH }).reduce<number>((power) => Math.imul(power, BASE), 1);
const BACKSLASH = 0x5c;

function isLetter(code: number): boolean {
  if (code < 0x80) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
  return code >= 0xc0 && (code < 0x2000 || code >= 0x2c00);
}

/** Hashes each stretch of letters, so that spacing, numbering and JSON's escapes make no difference. */
function eachStretch(texts: Iterable<string>, take: (hash: number) => void): void {
  const window = new Uint16Array(STRETCH);
  let letters = 0;
  let hash = 0;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      let code = text.charCodeAt(at);
      if (code === BACKSLASH) {
        const next = text[at + 1] ?? "";
        const escaped = next === "u" ? Number(`0x${text.slice(at + 2, at + 6)}`) : Number.NaN;
        if (escaped >= 0) [code, at] = [escaped, at + 5];
        else if ("nrtbf".includes(next)) at++;
      }
      if (!isLetter(code)) continue;
      const slot = letters++ % STRETCH;
      hash = (Math.imul(hash, BASE) + code - Math.imul(window[slot] ?? 0, OUTGOING)) | 0;
      window[slot] = code;
      if (letters >= STRETCH) take(Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 6);
    }
  }
}

/**
 * The text that was read. A log repeats it in other spellings: as JSON in a string, in fragments, or cut short.
 * This tells such a copy from new text in linear time.
 */
export class Coverage {
  private readonly strings = new Set<string>();
  /** A Bloom filter of stretches, built when a text is first not found as it is. */
  private filter: Uint8Array | undefined;
  /** With the repeats of short strings, since a fragment of arguments runs on from a key into its value. */
  private readonly inOrder: string[] = [];

  constructor(values: unknown) {
    walkStrings(values, {
      onString: (text) => {
        if (text.length < 200 || !this.strings.has(text)) this.inOrder.push(text);
        if (text.length >= STRETCH) this.strings.add(text);
      },
    });
  }

  /** Counts one more text as read, in that spelling. */
  add(text: string): void {
    this.strings.add(text);
  }

  holdsExactly(text: string): boolean {
    return this.strings.has(text);
  }

  holds(text: string): boolean {
    if (this.strings.has(text)) return true;
    this.filter ??= this.buildFilter();
    const { filter } = this;
    let stretches = 0;
    let missing = 0;
    eachStretch([text], (hash) => {
      stretches++;
      if (!((filter[(hash >>> 3) % filter.length] ?? 0) & (1 << (hash & 7)))) missing++;
    });
    return missing <= Math.min(SPOILED, stretches / 2);
  }

  private buildFilter(): Uint8Array {
    let length = 64;
    for (const text of this.inOrder) length += text.length;
    const filter = new Uint8Array(Math.min(MOST_BITS, length * BITS_A_LETTER) / 8);
    eachStretch(this.inOrder, (hash) => {
      const byte = (hash >>> 3) % filter.length;
      filter[byte] = (filter[byte] ?? 0) | (1 << (hash & 7));
    });
    return filter;
  }
}
