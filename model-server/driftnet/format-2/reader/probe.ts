import { dot } from "../../numbers.ts";
import { TEXT_KINDS } from "../manifest.ts";

/** It has no weights, and so leaves the reader's answers as they are. */
export const UNFITTED_PROBE = new Uint8Array(TEXT_KINDS.length * Float32Array.BYTES_PER_ELEMENT);

/**
 * Corrects the reader's answer on whether a sentence is out of place, by a linear model of its inner states.
 * Each kind of text has its own, since a user may say what a tool's description may not.
 */
export class Probe {
  readonly #rows: { bias: number; weights: Float32Array }[];

  /** In float32: for each kind of text, its bias and then its weights. */
  constructor(bytes: Uint8Array) {
    const numbers = new Float32Array(Uint8Array.from(bytes).buffer);
    const width = numbers.length / TEXT_KINDS.length;
    this.#rows = TEXT_KINDS.map((_, kind) => ({
      bias: numbers[kind * width] as number,
      weights: numbers.subarray(kind * width + 1, (kind + 1) * width),
    }));
  }

  /** What to add to the logit, for each kind of text. */
  corrections(states: Float32Array): number[] {
    return this.#rows.map(({ bias, weights }) => bias + dot(weights, states));
  }
}
