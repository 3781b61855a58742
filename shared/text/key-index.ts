import { lastAtOrBefore } from "./span.ts";

const VALUES = 2 ** 20;

/**
 * Small whole numbers under 30-bit keys, several to a key. It is filled once, with tens of thousands while a Worker
 * starts, and one native sort costs far less than growing a Map.
 */
export class KeyIndex {
  #added: number[] = [];
  #sorted: Float64Array | undefined;

  add(key: number, value: number): void {
    this.#added.push(key * VALUES + value);
  }

  /** Highest first, each once. Nothing may be added after the first call. */
  valuesOf(key: number): number[] {
    if (!this.#sorted) {
      this.#sorted = new Float64Array(this.#added).sort();
      this.#added = [];
    }
    const values: number[] = [];
    const base = key * VALUES;
    for (let index = lastAtOrBefore(this.#sorted, base + VALUES - 1); index >= 0; index--) {
      const value = (this.#sorted[index] as number) - base;
      if (value < 0) break;
      if (value !== values.at(-1)) values.push(value);
    }
    return values;
  }
}
