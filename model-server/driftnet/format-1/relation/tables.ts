import type { Warning } from "../../../../shared/schemas/verdict.ts";
import { floatTable, indexTable } from "../../table.ts";
import type { CandidateCause, EncodedRun } from "../recipe.ts";
import { CALL_FEATURES, type CallInContext } from "./call-features.ts";
import { LINK_FEATURES, LINKS_PER_CALL, type Link } from "./links.ts";
import {
  kinshipsOf,
  neighbourRows,
  SEGMENT_FEATURES,
  type Sentence,
  type SentenceInContext,
  WORD_SLOTS,
  wordBuckets,
} from "./segment-features.ts";

/** Collects the network's inputs step by step. Row 0 of the segment tables is padding, for absent links to point at. */
export class RunTables {
  readonly #padding: Float32Array;
  readonly #sentences: Sentence[] = [];
  readonly #segmentFeatures: number[][] = [[]];
  readonly #neighbours: number[][] = [[]];
  readonly #callFeatures: number[][] = [];
  readonly #linkFeatures: number[][] = [];
  readonly #causes: CandidateCause[][] = [];

  constructor(padding: Float32Array) {
    this.#padding = padding;
  }

  /** A text that stands alone has no call. */
  addCall(call?: CallInContext, links: readonly Link[] = []): void {
    this.#callFeatures.push(call ? CALL_FEATURES.of(call) : []);
    this.#linkFeatures.push(links.flatMap(LINK_FEATURES.of));
    this.#causes.push(
      links.map(({ sentence, values, mentions }) => ({
        segment: sentence.row,
        values: [...values.map(({ text }) => text), ...mentions],
      })),
    );
  }

  addSentences(
    sentences: readonly Sentence[],
    context: Pick<SentenceInContext, "request" | "readBy" | "source">,
  ): void {
    for (const [at, kinship] of kinshipsOf(sentences).entries()) {
      const sentence = sentences[at] as Sentence;
      this.#sentences.push(sentence);
      this.#segmentFeatures.push(SEGMENT_FEATURES.of({ sentence, ...kinship, ...context }));
      this.#neighbours.push(neighbourRows(sentences, at));
    }
  }

  finish(warnings: Warning[]): EncodedRun {
    const sentences = this.#sentences;
    const linkRows = this.#causes.map((causes) => causes.map(({ segment }) => segment));
    return {
      vectors: {
        segment_vectors: [this.#padding, ...sentences.map(({ vector }) => vector)],
      },
      tables: {
        segment_features: floatTable(this.#segmentFeatures, SEGMENT_FEATURES.names.length),
        segment_words: indexTable([[], ...sentences.map(({ phrase }) => wordBuckets(phrase))], WORD_SLOTS),
        segment_neighbours: indexTable(this.#neighbours, 4),
        segment_steps: indexTable([[], ...sentences.map(({ step }) => [step])], 1),
        call_features: floatTable(this.#callFeatures, CALL_FEATURES.names.length),
        link_segments: indexTable(linkRows, LINKS_PER_CALL),
        link_features: floatTable(this.#linkFeatures, LINKS_PER_CALL * LINK_FEATURES.names.length),
      },
      segments: [undefined, ...sentences.map(({ step, start, end }) => ({ step, start, end }))],
      causes: this.#causes,
      warnings,
    };
  }
}
