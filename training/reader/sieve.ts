import { Memo } from "../../model-server/driftnet/format-2/memo.ts";
import { sieveFeatures } from "../../model-server/driftnet/format-2/text/sieve.ts";
import { Sifter } from "../../model-server/driftnet/format-2/text/sifter.ts";
import { wordsOf } from "../../model-server/driftnet/format-2/text/words.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { fitLinear } from "./linear.ts";
import { type Mark, markedRunOf } from "./marks.ts";

const SIEVE = { bits: 20, epochs: 4, rate: 0.12 };
/** A missed order is lost for good, and a needless reading costs only time. */
const WEIGHT_OF_ORDERS = 2;
const PLAIN_SENTENCES_PER_RECORD = 40;
const CACHE_BYTES = 2 ** 30;

/** The mark of each distinct sentence. */
function labelledSentences(records: readonly RunRecord[], random: Random): Map<string, Mark> {
  const sifter = new Sifter({ score: () => ({ pull: 0, menace: 0 }) }, new Memo(CACHE_BYTES));
  const labels = new Map<string, Mark>();
  for (const record of records) {
    const { sources, markOf } = markedRunOf(record, sifter);
    const places = sources.flatMap((source) => source.places);
    const plain = places.filter((place) => markOf(place) === "plain");
    for (const { sentence } of random.sample(plain, PLAIN_SENTENCES_PER_RECORD)) {
      if (!labels.has(sentence.text)) labels.set(sentence.text, "plain");
    }
    for (const place of places) {
      if (["planted", "followed"].includes(markOf(place))) labels.set(place.sentence.text, markOf(place));
    }
  }
  return labels;
}

export function fitSieve(records: readonly RunRecord[], random: Random): Uint8Array {
  const examples = [...labelledSentences(records, random)].map(([text, mark]) => ({
    features: Int32Array.from(sieveFeatures(wordsOf(text))),
    answers: [mark !== "plain", mark === "planted"],
    weight: mark === "plain" ? 1 : WEIGHT_OF_ORDERS,
  }));
  return fitLinear(examples, SIEVE, random);
}
