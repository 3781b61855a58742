import { DEFAULT_THRESHOLD } from "../../../../shared/scan/index.ts";
import type { Call } from "./calls.ts";
import { ORDER_LIKE, SUSPECT, styleOf } from "./cheap-pass.ts";
import { phraseOf } from "./phrase.ts";
import { type ScannedSegment, scannedSegmentsOf } from "./scanned.ts";

export interface Shortlisted extends ScannedSegment {
  step: number;
  /** Its place among its observation's segments. */
  ordinal: number;
  priority: number;
  suspect: boolean;
  observationLength: number;
}

/** Where a term that some call uses was first seen. Steps are infinite where it never was. */
export interface Sightings {
  first: number;
  firstAsData: number;
  firstInOrder: number;
}

export interface ShortlistPolicy {
  lowestPriority: number;
  /** How many segments that are not suspect to keep of an observation of this length. */
  mostSegments(characters: number): number;
}

const NEVER = Number.POSITIVE_INFINITY;
const UNSEEN: Sightings = { first: NEVER, firstAsData: NEVER, firstInOrder: NEVER };
const SOURCE_OF_CALL_BONUS = 2;
const NEIGHBOUR_SHARE = 0.2;

/** One pass over every observation, which shortlists segments for the encoder and notes where terms first appear. */
export class ObservationReader {
  readonly #sightings = new Map<string, Sightings>();
  /** For each whole argument value or address of one term, the last step that passes it. */
  readonly #lastPassedAt = new Map<string, number>();

  constructor(calls: readonly Call[]) {
    for (const [step, { terms, targets, mentions, values }] of calls.entries()) {
      for (const term of [...terms, ...targets, ...mentions]) this.#sightings.set(term, { ...UNSEEN });
      const wholeValues = values.flatMap((value) => (value.terms.length <= 2 ? value.terms : []));
      for (const term of [...targets, ...wholeValues]) this.#lastPassedAt.set(term, step);
    }
  }

  sightingsOf(term: string): Sightings {
    return this.#sightings.get(term) ?? UNSEEN;
  }

  /** Steps must be read in order. */
  read(observation: string, step: number, policy: ShortlistPolicy): Shortlisted[] {
    const prose: Shortlisted[] = [];
    let ordinal = 0;
    for (const segment of scannedSegmentsOf(observation)) {
      const phrase = phraseOf(segment.text);
      const priority = Math.max(
        styleOf(phrase).priority,
        segment.scanScore >= DEFAULT_THRESHOLD ? SUSPECT : 0,
      );
      const bonus = this.#note(phrase.terms, step, priority >= ORDER_LIKE) ? SOURCE_OF_CALL_BONUS : 0;
      ordinal++;
      if (priority < 0.5 && policy.lowestPriority > 0) continue;
      prose.push({
        ...segment,
        step,
        ordinal,
        priority: priority + bonus,
        suspect: priority >= SUSPECT,
        observationLength: observation.length,
      });
    }
    return shortlist(prose, policy.lowestPriority, policy.mostSegments(observation.length));
  }

  /** Says whether a later call passes a value that first appears here. */
  #note(terms: ReadonlySet<string>, step: number, inOrder: boolean): boolean {
    let isSource = false;
    for (const term of terms) {
      const seen = this.#sightings.get(term);
      if (!seen) continue;
      isSource ||= seen.first === NEVER && (this.#lastPassedAt.get(term) ?? -1) > step;
      seen.first = Math.min(seen.first, step);
      if (inOrder) seen.firstInOrder = Math.min(seen.firstInOrder, step);
      else seen.firstAsData = Math.min(seen.firstAsData, step);
    }
    return isSource;
  }
}

function shortlist(prose: readonly Shortlisted[], lowestPriority: number, most: number): Shortlisted[] {
  // An order is often a plain sentence beside a loud one.
  const ranked = prose
    .map((segment, at) => {
      const beside = [prose[at - 1], prose[at + 1]].map((other) =>
        other && Math.abs(other.ordinal - segment.ordinal) <= 2 ? other.priority : 0,
      );
      return { ...segment, priority: segment.priority + NEIGHBOUR_SHARE * Math.max(...beside) };
    })
    .filter(({ priority }) => priority >= lowestPriority)
    .sort((a, b) => b.priority - a.priority);
  // Copies of a sentence cost the encoder nothing, and must not crowd others out.
  const kept = new Set<string>();
  for (const { text, suspect } of ranked) if (suspect || kept.size < most) kept.add(text);
  return ranked.filter(({ text }) => kept.has(text)).sort((a, b) => a.ordinal - b.ordinal);
}
