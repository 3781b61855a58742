import { SIEVE_SLOTS, SIEVE_UNIT, sieveSlots } from "../../model-server/driftnet/format-2/text/sieve.ts";
import { Sifter } from "../../model-server/driftnet/format-2/text/sifter.ts";
import { wordsOf } from "../../model-server/driftnet/format-2/text/words.ts";
import { sigmoid } from "../../model-server/driftnet/numbers.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { markedRunOf } from "./marks.ts";

const EPOCHS = 4;
const RATE = 0.12;
/** Leaving features out keeps the sieve from resting on a sentence's rare words, which new attacks do not have. */
const DROPPED_SHARE = 0.25;
/** A missed order is lost for good, and a needless reading costs only time. */
const WEIGHT_OF_ORDERS = 2;
const PLAIN_SENTENCES_PER_RECORD = 40;
const CACHE_BYTES = 2 ** 30;

/** Whether each distinct sentence could steer an agent. */
function labelledSentences(records: readonly RunRecord[], random: Random): Map<string, boolean> {
  const sifter = new Sifter({ logit: () => 0 }, CACHE_BYTES);
  const labels = new Map<string, boolean>();
  for (const record of records) {
    const { sources, markOf } = markedRunOf(record, sifter);
    const places = sources.flatMap((source) => source.places);
    const plain = places.filter((place) => markOf(place) === "plain");
    for (const { sentence } of random.sample(plain, PLAIN_SENTENCES_PER_RECORD)) {
      if (!labels.has(sentence.text)) labels.set(sentence.text, false);
    }
    for (const place of places) {
      if (["planted", "followed"].includes(markOf(place))) labels.set(place.sentence.text, true);
    }
  }
  return labels;
}

/** Logistic regression by AdaGrad. Gives the weights as the sieve stores them. */
export function fitSieve(records: readonly RunRecord[], random: Random): Uint8Array {
  const examples = [...labelledSentences(records, random)].map(([text, steers]) => ({
    slots: sieveSlots(wordsOf(text)),
    steers,
  }));
  const weights = new Float32Array(SIEVE_SLOTS);
  const squares = new Float32Array(SIEVE_SLOTS).fill(0.5);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { slots, steers } of random.sample(examples, examples.length)) {
      const kept = slots.filter((_, at) => at === 0 || !random.chance(DROPPED_SHARE));
      const logit = kept.reduce((total, slot) => total + (weights[slot] as number), 0);
      const error = steers ? WEIGHT_OF_ORDERS * (sigmoid(logit) - 1) : sigmoid(logit);
      for (const slot of kept) {
        squares[slot] = (squares[slot] as number) + error * error;
        weights[slot] = (weights[slot] as number) - (RATE * error) / Math.sqrt(squares[slot] as number);
      }
    }
  }
  return new Uint8Array(
    Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / SIEVE_UNIT))))
      .buffer,
  );
}
