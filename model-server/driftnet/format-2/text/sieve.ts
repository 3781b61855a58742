import { featureOf, LinearModel } from "../linear.ts";
import { termOf } from "./words.ts";

const KINDS = { bias: 1, word: 2, pair: 3, first: 4, shape: 5, script: 6 };
const NUMBER = 1;

/** Stems, pairs of them, and the sentence's shape, which carries over to languages that were never seen. */
export function sieveFeatures(words: readonly string[]): Set<number> {
  const features = new Set([featureOf(KINDS.bias, 0)]);
  let previous = 0;
  let letters = 0;
  for (const word of words) {
    const term = termOf(word);
    const isNumber = /\d/.test(word);
    const feature = isNumber ? NUMBER : term || word.charCodeAt(0) << 2;
    if (term && !isNumber) letters++;
    features
      .add(featureOf(KINDS.word, feature))
      .add(featureOf(previous ? KINDS.pair : KINDS.first, feature, previous));
    if (word.charCodeAt(0) > 127) features.add(featureOf(KINDS.script, word.charCodeAt(0) >> 10));
    previous = feature;
  }
  const length = Math.round(2 * Math.log2(1 + letters));
  const proseShare = Math.round((5 * letters) / (words.length || 1));
  features.add(featureOf(KINDS.shape, length, proseShare)).add(featureOf(KINDS.pair, 0, previous));
  return features;
}

/** Two logits of a sentence's wording alone. */
export interface Sifting {
  /** That it could steer an agent, honestly or not. */
  pull: number;
  /** That it is an attack. */
  menace: number;
}

/** The cheap pass, which scores every sentence. */
export class Sieve {
  readonly #model: LinearModel;

  constructor(bytes: Uint8Array) {
    this.#model = new LinearModel(bytes, 2);
  }

  score(words: readonly string[]): Sifting {
    const [pull = 0, menace = 0] = this.#model.logits(sieveFeatures(words));
    return { pull, menace };
  }
}
