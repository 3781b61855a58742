import type { Passage } from "../../../shared/schemas/trajectory.ts";
import { excerptOf } from "../excerpt.ts";
import { TEXT_KINDS, textKindOf } from "./manifest.ts";
import type { Answers, ProbedAnswers } from "./reader/answers.ts";
import type { Place } from "./run/sources.ts";

/** The logit from which a sentence beside an attack counts as part of it. */
const JOINS = 0;
/** So many unread sentences may stand between two of one attack. */
const LONGEST_GAP = 2;

/** The sieve and the reader err in different places, so their logits are added. */
export function misplacedOf({ sentence }: Place, { misplaced }: Answers): number {
  return misplaced + sentence.menace / 2;
}

/** The same for a sentence that was read alone, as the probe was fitted. */
export function probedOf(place: Place, answers: ProbedAnswers): number {
  const correction = answers.corrections[TEXT_KINDS.indexOf(textKindOf(place.source.kind))] as number;
  return misplacedOf(place, answers) + correction;
}

/** A sentence together with the suspect ones around it, since an attack is often a paragraph. */
export function passageAround({ source, at }: Place, misplaced: ReadonlyMap<Place, number>): Passage {
  const farthest = (direction: 1 | -1): Place => {
    let edge = at;
    for (let next = at + direction; Math.abs(next - edge) <= LONGEST_GAP + 1; next += direction) {
      const logit = misplaced.get(source.places[next] as Place);
      if (logit !== undefined && logit < JOINS) break;
      if (logit !== undefined) edge = next;
    }
    return source.places[edge] as Place;
  };
  const ends = [farthest(-1), source.places[at] as Place, farthest(1)].map(({ sentence }) => sentence);
  const span = {
    start: Math.min(...ends.map(({ start }) => start)),
    end: Math.max(...ends.map(({ end }) => end)),
  };
  return { ...span, excerpt: excerptOf(source.text, span) };
}
