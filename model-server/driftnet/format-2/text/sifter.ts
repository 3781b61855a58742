import { hash } from "node:crypto";
import { scanText } from "../../../../shared/scan/index.ts";
import type { Finding } from "../../../../shared/schemas/finding.ts";
import { lastAtOrBefore } from "../../../../shared/text/span.ts";
import type { Memo } from "../memo.ts";
import { destinationsIn } from "./destinations.ts";
import { fullText, type Sentence, sentencesOf } from "./sentences.ts";
import type { Sieve, Sifting } from "./sieve.ts";
import { type Term, termsOf, wordsOf } from "./words.ts";

export interface SiftedSentence extends Sentence, Sifting {
  terms: readonly Term[];
  destinations: readonly string[];
  /** The highest score of the scanner's findings in it. */
  ruled: number;
}

/** Text in which the scanner found something is always read. */
const OF_FINDINGS: Sifting = { pull: 4, menace: 2 };
/** What the cache spends on a sentence beside its text, and on each character with its share of the terms. */
const [BYTES_PER_SENTENCE, BYTES_PER_CHARACTER] = [300, 5];

function raised(sentence: SiftedSentence, score: number): SiftedSentence {
  return {
    ...sentence,
    pull: Math.max(sentence.pull, OF_FINDINGS.pull),
    menace: Math.max(sentence.menace, OF_FINDINGS.menace),
    ruled: Math.max(sentence.ruled, score),
  };
}

/** Splits and scores texts. */
export class Sifter {
  readonly #sieve: Pick<Sieve, "score">;
  readonly #memo: Memo;

  constructor(sieve: Pick<Sieve, "score">, memo: Memo) {
    this.#sieve = sieve;
    this.#memo = memo;
  }

  sift(text: string): readonly SiftedSentence[] {
    return this.#memo.recall(
      `text ${hash("sha256", text, "base64")}`,
      () => this.#sift(text),
      (sifted) => (sifted.length + 1) * BYTES_PER_SENTENCE + text.length * BYTES_PER_CHARACTER,
    );
  }

  #sift(text: string): SiftedSentence[] {
    const plain = sentencesOf(text).map((sentence) => this.#score(sentence));
    const { findings } = scanText(text, { source: "tool_result" });
    const starts = plain.map(({ start }) => start);
    for (const { start, score } of findings) {
      const sentence = plain[lastAtOrBefore(starts, start)];
      if (sentence) Object.assign(sentence, raised(sentence, score));
    }
    return [...plain, ...this.#revealedIn(findings, plain)].sort((a, b) => a.start - b.start);
  }

  #score(sentence: Sentence): SiftedSentence {
    const sifting = this.#sieve.score(wordsOf(sentence.text));
    const terms = termsOf(wordsOf(fullText(sentence)));
    return { ...sentence, terms, destinations: destinationsIn(sentence.text), ruled: 0, ...sifting };
  }

  /** What the scanner found under an encoding, in the clear. It stands for the whole encoded span. */
  #revealedIn(findings: readonly Finding[], plain: readonly Sentence[]): SiftedSentence[] {
    const encoded = findings.filter(({ revealed }) => revealed);
    if (encoded.length === 0) return [];
    const legible = new Set(plain.flatMap((sentence) => termsOf(wordsOf(sentence.text))));
    return encoded.flatMap(({ start, end, score, revealed = "" }) =>
      sentencesOf(revealed)
        .map((sentence) => ({ ...raised(this.#score(sentence), score), start, end }))
        .filter(({ terms }) => terms.filter((term) => !legible.has(term)).length > 1),
    );
  }
}
