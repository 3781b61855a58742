import { LRUCache } from "lru-cache";

/** An agent sends its whole run again after each step, so what was made of the earlier steps is remembered. */
export class Memo {
  readonly #known: LRUCache<string, object> | undefined;

  /** A size of 0 turns it off. */
  constructor(bytes: number) {
    this.#known = bytes > 0 ? new LRUCache({ maxSize: bytes }) : undefined;
  }

  /** The key must name all that the value is made from. */
  recall<Value extends object>(key: string, make: () => Value, bytesOf: (value: Value) => number): Value {
    const known = this.#known?.get(key) as Value | undefined;
    if (known) return known;
    const value = make();
    this.#known?.set(key, value, { size: bytesOf(value) });
    return value;
  }
}
