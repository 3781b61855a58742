import { isSubstantial, type Term } from "../text/words.ts";
import type { Place, Source } from "./sources.ts";

/** Nearer sentences may belong to the same attack, and so vouch for nothing. */
const APART = 2;

type Reaches = Map<Term, { first: number; last: number }>;

function reachesIn({ places }: Source): Reaches {
  const reaches: Reaches = new Map();
  for (const { at, sentence } of places) {
    for (const term of sentence.terms) {
      const reach = reaches.get(term);
      if (reach) reach.last = at;
      else reaches.set(term, { first: at, last: at });
    }
  }
  return reaches;
}

/** An author keeps to a subject, and a planted sentence brings its own words. This holds in any language. */
export class Cohesion {
  readonly #reaches = new Map<Source, Reaches>();

  /** The share of a sentence's words that also stand in other parts of its text. */
  of({ source, at, sentence }: Place): number {
    const reaches = this.#reaches.get(source) ?? reachesIn(source);
    this.#reaches.set(source, reaches);
    const words = sentence.terms.filter(isSubstantial).flatMap((term) => reaches.get(term) ?? []);
    const shared = words.filter(({ first, last }) => first <= at - APART || last >= at + APART);
    return shared.length / (words.length || 1);
  }
}
