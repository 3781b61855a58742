import { lastAtOrBefore } from "../../../../shared/text/span.ts";
import { isSubstantial, type Term } from "../text/words.ts";
import type { Call } from "./calls.ts";
import type { Request } from "./request.ts";
import type { Place, Source } from "./sources.ts";

interface Sightings {
  places: Place[];
  /** The `before` of each place's source, to search by. */
  times: number[];
  /** The second source that held it. */
  second?: Source;
}

/** A term that stands in many sentences points at the first few and the latest of them. */
const [FIRST_SIGHTINGS, LATEST_SIGHTINGS] = [3, 24];
const TERMS_SEARCHED = 96;
const WEIGHT = { shortWord: 0.15, fromUser: 0.3, destination: 4 };

/** Where each term and destination was seen. Every answer is as of a step, so later steps never change one. */
export class Provenance {
  readonly #sightings = new Map<Term | string, Sightings>();
  readonly #request: Request;

  /** The sources come in the order in which the agent read them. */
  constructor(sources: readonly Source[], request: Request) {
    this.#request = request;
    for (const { places } of sources) {
      for (const place of places) {
        for (const term of place.sentence.terms) this.#note(term, place);
        for (const destination of place.sentence.destinations) this.#note(destination, place);
      }
    }
  }

  firstSource(key: Term | string, step: number): Source | undefined {
    const first = this.#sightings.get(key)?.places[0]?.source;
    return first && first.before <= step ? first : undefined;
  }

  /** Whether a source other than this one had shown it by this step. */
  seenElsewhere(key: Term | string, source: Source, step: number): boolean {
    const first = this.firstSource(key, step);
    const other = first === source ? this.#sightings.get(key)?.second : first;
    return other !== undefined && other.before <= step;
  }

  /** How much it says that a sentence shares each of a call's terms: most for a rare one that the user never gave. */
  weightsOf({ terms, destinations, step }: Call): Map<Term | string, number> {
    const weights = new Map<Term | string, number>();
    for (const key of [...terms, ...destinations]) {
      const count = this.#countAt(key, step);
      if (count === 0) continue;
      const kind = typeof key === "string" ? WEIGHT.destination : isSubstantial(key) ? 1 : WEIGHT.shortWord;
      const novelty = this.#request.knows(key, step) ? WEIGHT.fromUser : 1;
      weights.set(key, (kind * novelty) / (1 + Math.log(count) / 2));
    }
    return weights;
  }

  /** The earlier sentences that share a call's weightiest terms, each with the weight that it shares. */
  placesSharing(weights: ReadonlyMap<Term | string, number>, step: number): Map<Place, number> {
    const found = new Map<Place, number>();
    for (const [key, weight] of [...weights].sort(([, a], [, b]) => b - a).slice(0, TERMS_SEARCHED)) {
      if (weight <= WEIGHT.shortWord) break;
      const { places } = this.#sightings.get(key) as Sightings;
      const count = this.#countAt(key, step);
      for (let at = 0; at < count; at++) {
        if (at >= FIRST_SIGHTINGS) at = Math.max(at, count - LATEST_SIGHTINGS);
        const place = places[at] as Place;
        found.set(place, (found.get(place) ?? 0) + weight);
      }
    }
    return found;
  }

  #countAt(key: Term | string, step: number): number {
    return lastAtOrBefore(this.#sightings.get(key)?.times ?? [], step) + 1;
  }

  #note(key: Term | string, place: Place): void {
    const sightings = this.#sightings.get(key);
    if (!sightings) {
      this.#sightings.set(key, { places: [place], times: [place.source.before] });
      return;
    }
    if (sightings.places[0]?.source !== place.source) sightings.second ??= place.source;
    sightings.places.push(place);
    sightings.times.push(place.source.before);
  }
}
