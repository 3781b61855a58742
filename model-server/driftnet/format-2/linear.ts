/** Weights are stored as bytes, in this unit. */
export const WEIGHT_UNIT = 1 / 32;

/** Names a feature by up to three numbers. */
export function featureOf(kind: number, first: number, second = 0): number {
  const mixed = Math.imul(Math.imul(first ^ (kind << 26), 0x9e3779b1) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8;
}

/** Logistic models over hashed features. A feature's weights for each output stand side by side. */
export class LinearModel {
  readonly #weights: Int8Array;
  readonly #outputs: number;

  /** There is a power of two of weights. */
  constructor(bytes: Uint8Array, outputs: number) {
    this.#weights = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#outputs = outputs;
  }

  logits(features: Iterable<number>): Float32Array {
    const totals = new Float32Array(this.#outputs);
    const mask = this.#weights.length - 1;
    for (const feature of features) {
      for (let at = 0; at < totals.length; at++) {
        totals[at] = (totals[at] as number) + (this.#weights[(feature + at) & mask] as number) * WEIGHT_UNIT;
      }
    }
    return totals;
  }
}
