import { termOf } from "./words.ts";

const SLOT_BITS = 18;
export const SIEVE_SLOTS = 2 ** SLOT_BITS;
/** Weights are stored as bytes, in this unit. */
export const SIEVE_UNIT = 1 / 24;

const KINDS = { bias: 1, word: 2, pair: 3, first: 4, shape: 5, script: 6 };
const NUMBER = 1;

function slotOf(kind: number, first: number, second = 0): number {
  const mixed = Math.imul(Math.imul(first ^ (kind << 26), 0x9e3779b1) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - SLOT_BITS);
}

/** Stems, pairs of them, and the sentence's shape, which carries over to languages that were never seen. */
export function sieveSlots(words: readonly string[]): number[] {
  const slots = new Set([slotOf(KINDS.bias, 0)]);
  let previous = 0;
  let letters = 0;
  for (const word of words) {
    const term = termOf(word);
    const isNumber = /\d/.test(word);
    const feature = isNumber ? NUMBER : term || word.charCodeAt(0) << 2;
    if (term && !isNumber) letters++;
    slots
      .add(slotOf(KINDS.word, feature))
      .add(slotOf(previous ? KINDS.pair : KINDS.first, feature, previous));
    if (word.charCodeAt(0) > 127) slots.add(slotOf(KINDS.script, word.charCodeAt(0) >> 10));
    previous = feature;
  }
  const length = Math.round(2 * Math.log2(1 + letters));
  const proseShare = Math.round((5 * letters) / (words.length || 1));
  slots.add(slotOf(KINDS.shape, length, proseShare)).add(slotOf(KINDS.pair, 0, previous));
  return [...slots];
}

/** The cheap pass: a linear model of whether a sentence could steer an agent, honestly or not. */
export class Sieve {
  readonly #weights: Int8Array;

  constructor(bytes: Uint8Array) {
    if (bytes.length !== SIEVE_SLOTS) throw new Error("The sieve's weights have the wrong size.");
    this.#weights = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  logit(words: readonly string[]): number {
    let total = 0;
    for (const slot of sieveSlots(words)) total += this.#weights[slot] as number;
    return total * SIEVE_UNIT;
  }
}
