import { featureOf, LinearModel } from "../linear.ts";
import { ANSWER_COUNT, type Answers, answersIn } from "./answers.ts";
import { MARKS, type Reading, TAGS } from "./readings.ts";

const KINDS = { token: 0, piece: 8, pair: 16, count: 24 };

/** Each piece in its part, with and without its marks; pairs of pieces; and how many tokens have each tag. */
export function glanceFeatures(reading: Reading): Set<number> {
  const kind = (reading[0] as number) % MARKS;
  const features = new Set<number>();
  const counts = new Array<number>(TAGS).fill(0);
  let previous = 0;
  for (const code of reading) {
    const piece = code - (code % MARKS);
    features.add(featureOf(KINDS.token + kind, code)).add(featureOf(KINDS.piece + kind, piece));
    features.add(featureOf(KINDS.pair + kind, piece, previous));
    counts[code % TAGS] = (counts[code % TAGS] as number) + 1;
    previous = piece;
  }
  for (const [tag, count] of counts.entries())
    features.add(featureOf(KINDS.count + kind, tag, Math.round(1.5 * Math.log2(1 + count))));
  return features;
}

/**
 * Answers the reader's questions from the same input, by a linear model. It costs next to nothing, so it learns
 * from many times the examples, errs in other places, and spares the reader what is plainly harmless.
 */
export class Glance {
  readonly #model: LinearModel;

  constructor(bytes: Uint8Array) {
    this.#model = new LinearModel(bytes, ANSWER_COUNT);
  }

  at(reading: Reading): Answers {
    return answersIn(this.#model.logits(glanceFeatures(reading)));
  }
}
