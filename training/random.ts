import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** Seeded draws, so that every data set and experiment can be made again. */
export class Random {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.#generator) < probability;
  }

  /** From `lowest` to `highest`, both included. */
  between(lowest: number, highest: number): number {
    return lowest + Math.floor(uniformFloat64(this.#generator) * (highest - lowest + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("There is nothing to pick from.");
    return items[this.between(0, items.length - 1)] as Item;
  }

  weighted<Choice extends string>(weights: Record<Choice, number>): Choice {
    const choices = Object.entries<number>(weights);
    let left = uniformFloat64(this.#generator) * choices.reduce((total, [, weight]) => total + weight, 0);
    for (const [choice, weight] of choices) {
      left -= weight;
      if (left < 0) return choice as Choice;
    }
    throw new Error("Every choice has a weight of zero.");
  }

  /** At most `count` of the items, in a random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const keyed = items.map((item) => ({ item, key: uniformFloat64(this.#generator) }));
    return keyed
      .sort((a, b) => a.key - b.key)
      .slice(0, count)
      .map(({ item }) => item);
  }
}
