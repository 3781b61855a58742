import type { Encode } from "../../../encoder/encoder.ts";
import { answersAt, type ProbedAnswers } from "./answers.ts";
import type { Reading } from "./readings.ts";

/** What one pass through the network costs beyond its text, in tokens. */
const OVERHEAD = 8;

/** The reader, for one request, and the tokens that this request may still spend. */
export class Reader {
  readonly #encode: Encode;
  readonly #paidFor = new Set<string>();
  #left: number;

  constructor(encode: Encode, tokenBudget: number) {
    this.#encode = encode;
    this.#left = tokenBudget;
  }

  /**
   * Reads items in order until `share` of the remaining tokens is spent; the rest get no answer.
   * A repeated reading is free, and a cached one is not, so that a verdict never depends on the cache.
   */
  async ask<Item>(
    items: Iterable<Item>,
    readingOf: (item: Item) => Reading,
    share = 1,
  ): Promise<Map<Item, ProbedAnswers>> {
    const reserve = this.#left * (1 - share);
    const admitted = new Map<Item, Reading>();
    for (const item of items) {
      const reading = readingOf(item);
      const key = reading.join();
      const cost = this.#paidFor.has(key) ? 0 : reading.length + OVERHEAD;
      if (this.#left - cost < reserve) break;
      this.#left -= cost;
      this.#paidFor.add(key);
      admitted.set(item, reading);
    }
    if (admitted.size === 0) return new Map();
    const outputs = await this.#encode([...admitted.values()]);
    return new Map([...admitted.keys()].map((item, row) => [item, answersAt(outputs, row)]));
  }
}
