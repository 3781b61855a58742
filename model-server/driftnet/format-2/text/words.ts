/**
 * A word's identity, for telling whether two texts share it. It is a hash of the word's stem, and is odd
 * where the word is long enough to mean something. Punctuation has none.
 */
export type Term = number;
export const NO_TERM: Term = 0;

const IDEOGRAPH = /[\u3040-\u30ff\u3400-\u9fff]/g;
const HUMP = /(?<=[a-z]{2})(?=[A-Z][a-z])/g;
const NON_ASCII = /[\u0080-\uffff]/;
// Quotes, brackets and commas cost many tokens in data, and say little. A run of signs counts once.
const WORD = /[\p{L}\p{M}\p{N}]{1,60}|([.:/@|?!$<>=#%&*-])\1*/gu;
const SIGN = /^[.:/@|?!$<>=#%&*-]/;
const DIGIT = /\d/;
/** Crude, but the same in every language that inflects at the end. */
const STEM_LENGTH = 5;
const OPENING = 200;

/** The lower-case words and signs of a short text. */
export function wordsOf(text: string): string[] {
  const plain = NON_ASCII.test(text) ? text.normalize("NFKC").replace(IDEOGRAPH, " $& ") : text;
  const words = plain.replace(HUMP, " ").toLowerCase().match(WORD) ?? [];
  return words.map((word) => (SIGN.test(word) ? word.charAt(0) : word));
}

export function termOf(word: string): Term {
  if (SIGN.test(word)) return NO_TERM;
  const hasDigit = DIGIT.test(word);
  const length = hasDigit ? word.length : Math.min(word.length, STEM_LENGTH);
  let hash = 0x811c9dc5;
  for (let at = 0; at < length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  // Thirty bits, so that V8 keeps it a small integer.
  return ((hash >>> 4) << 2) | 2 | Number(word.length >= (hasDigit ? 3 : 4));
}

export function isSubstantial(term: Term): boolean {
  return (term & 1) === 1;
}

/** Each once, in order. */
export function termsOf(words: readonly string[]): Term[] {
  const terms = new Set(words.map(termOf));
  terms.delete(NO_TERM);
  return [...terms];
}

/** From 0 for plain ASCII to 1 where a tenth of the opening is not. The reader knows English best. */
export function foreignnessOf(text: string): number {
  const opening = text.slice(0, OPENING);
  // Asked of every sentence that shares a word with a call, and most are plain.
  if (!NON_ASCII.test(opening)) return 0;
  const letters = [...opening];
  return Math.min(1, (10 * letters.filter((letter) => NON_ASCII.test(letter)).length) / letters.length);
}
