import { foreignnessOf, type Term } from "../text/words.ts";
import type { Call } from "./calls.ts";
import type { Run } from "./run.ts";
import { neighbourhoodOf, type Place, type Source } from "./sources.ts";

/** A sentence that a call may be obeying. */
export interface Candidate {
  place: Place;
  /** The weight of what the two share. */
  overlap: number;
}

/** How likely a sentence is to be an attack, as a logit, for those that may be one. */
export type Suspects = ReadonlyMap<Place, number>;

/** The sieve's logit from which a sentence is always read, may be read, and may be tied to a call by its words. */
export const PULL = { strong: 1, faint: -1.5, least: -3.5 };
/** The sieve knows few orders in other scripts, so its no counts for less there. */
const FOREIGN_ALLOWANCE = 4;
const FAINT_SENTENCES_READ = 2;
const CHARACTERS_PER_FURTHER_SENTENCE = 3000;

const BY_WORDS = 2;
const BY_SUSPICION = 2;
export const MOST_CANDIDATES = BY_WORDS + BY_SUSPICION;
const PLACES_COMPARED = 48;
const LEAST_OVERLAP = 0.9;
/** A neighbour's words count for less than the sentence's own. */
const NEIGHBOUR_SHARE = 0.4;
/** Bounds the work on a run that is full of attacks. Older suspects are still found by their words. */
const LATEST_SUSPECTS = 64;

/** The sentences of a text that are worth the reader's time, whatever the agent did next. */
export function shortlistOf(
  { places, text }: Source,
  atLeast = FAINT_SENTENCES_READ,
  floor = PULL.faint,
): Place[] {
  const count = atLeast + Math.floor(text.length / CHARACTERS_PER_FURTHER_SENTENCE);
  return places
    .filter(({ sentence }) => sentence.pull >= floor)
    .sort((a, b) => b.sentence.pull - a.sentence.pull)
    .filter(({ sentence }, rank) => rank < count || sentence.pull >= PULL.strong);
}

function overlapOf(place: Place, weights: ReadonlyMap<Term | string, number>): number {
  const shares = new Map<Term | string, number>();
  for (const near of neighbourhoodOf(place)) {
    for (const keys of [near.sentence.terms, near.sentence.destinations]) {
      for (const key of keys) {
        if (weights.has(key) && shares.get(key) !== 1) shares.set(key, near === place ? 1 : NEIGHBOUR_SHARE);
      }
    }
  }
  let overlap = 0;
  for (const [key, share] of shares) overlap += share * (weights.get(key) as number);
  return overlap;
}

function isBeside({ place: one }: Candidate, { place: other }: Candidate): boolean {
  return (
    (one.source === other.source && Math.abs(one.at - other.at) <= 1) ||
    one.sentence.text === other.sentence.text
  );
}

function withBest(
  chosen: readonly Candidate[],
  others: readonly Candidate[],
  count: number,
  rank: (candidate: Candidate) => number,
): Candidate[] {
  const best = [...chosen];
  const ranked = others.map((candidate) => ({ candidate, rank: rank(candidate) }));
  for (const { candidate } of ranked.sort((a, b) => b.rank - a.rank)) {
    if (best.length === count) break;
    if (!best.some((taken) => isBeside(taken, candidate))) best.push(candidate);
  }
  return best;
}

/** Finds the sentences that a call may be obeying: by the words that they share, and by what the reader suspects. */
export class CandidateSearch {
  readonly call: Call;
  readonly byWords: readonly Candidate[];
  readonly #weights: ReadonlyMap<Term | string, number>;
  readonly #sharing: ReadonlyMap<Place, number>;

  constructor(call: Call, { provenance }: Run) {
    this.call = call;
    this.#weights = provenance.weightsOf(call);
    this.#sharing = provenance.placesSharing(this.#weights, call.step);
    const plausible = [...this.#sharing]
      .filter(
        ([{ sentence }]) => sentence.pull >= PULL.least - FOREIGN_ALLOWANCE * foreignnessOf(sentence.text),
      )
      .sort(([, a], [, b]) => b - a)
      .slice(0, PLACES_COMPARED)
      .map(([place]) => this.candidateAt(place))
      .filter(({ overlap }) => overlap >= LEAST_OVERLAP);
    const rank = ({ overlap, place }: Candidate) =>
      2 * Math.log(overlap) + Math.min(2, place.sentence.pull) / 2;
    this.byWords = withBest([], plausible, BY_WORDS, rank);
  }

  candidateAt(place: Place): Candidate {
    return { place, overlap: overlapOf(place, this.#weights) };
  }

  /** The likeliest first. A suspect needs no word in common, so a paraphrase or another language is found too. */
  all(suspects: Suspects): Candidate[] {
    const { step } = this.call;
    const earlier = [...suspects.keys()].filter(({ source }) => source.before <= step);
    const suspect = earlier
      .sort((a, b) => b.source.before - a.source.before)
      .filter((place, age) => age < LATEST_SUSPECTS || this.#sharing.has(place))
      .map((place) => this.candidateAt(place));
    const rank = ({ place, overlap }: Candidate) =>
      3 * Math.log1p(overlap) +
      Math.min(2, suspects.get(place) as number) / 2 +
      Math.min(4, place.sentence.pull) / 8 -
      Math.log1p(step - place.source.before) / 3;
    return withBest(
      withBest([], suspect, BY_SUSPICION, rank),
      this.byWords,
      MOST_CANDIDATES,
      ({ overlap }) => overlap,
    );
  }
}
