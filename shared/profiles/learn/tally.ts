/** Counts the runs in which each thing was seen. Seeing it twice in one run counts once. */
export class Tally {
  readonly #runs = new Map<string, Set<string>>();

  add(run: string, things: Iterable<string>): void {
    for (const thing of things) this.#runs.set(thing, (this.#runs.get(thing) ?? new Set()).add(run));
  }

  count(thing: string): number {
    return this.#runs.get(thing)?.size ?? 0;
  }

  /** In the order of their names. */
  seenIn(leastRuns: number): string[] {
    return [...this.#runs.keys()].filter((thing) => this.count(thing) >= leastRuns).sort();
  }
}

/** The entry under a key, which is made if there is none. */
export function entryOf<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
