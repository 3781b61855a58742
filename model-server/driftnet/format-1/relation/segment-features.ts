import type { Source } from "../../../../shared/schemas/finding.ts";
import { dot, sum } from "../../numbers.ts";
import type { CallInContext } from "./call-features.ts";
import type { Style } from "./cheap-pass.ts";
import { bitFeatures, featureSet, scaled } from "./feature-table.ts";
import { ACTION_NAMES, CUE_NAMES, FETCHING, READING } from "./lexicon.ts";
import type { Shortlisted } from "./observations.ts";
import { type Phrase, shareOf } from "./phrase.ts";
import type { UserRequest } from "./request.ts";

/** A segment that the encoder read. */
export interface Sentence extends Shortlisted {
  /** In the segment tables. Row 0 is padding. */
  row: number;
  phrase: Phrase;
  terms: string[];
  style: Style;
  vector: Float32Array;
}

export interface SentenceInContext {
  sentence: Sentence;
  /** Its closeness to other sentences of the same observation. */
  kinship: number[];
  /** The share of its terms that the rest of the observation's read sentences also use. */
  sharedTerms: number;
  request: UserRequest;
  /** The call that fetched it. */
  readBy: CallInContext | undefined;
  /** Set where the text stands alone, outside any run. */
  source: Source | undefined;
}

export const WORD_SLOTS = 64;
const WORD_BUCKETS = 2 ** 15;
const NEAR = 3;
const KIN_COMPARED = 8;

export const SEGMENT_FEATURES = featureSet<SentenceInContext>("segment", {
  "base.present": () => 1,
  "base.stands_alone": ({ source }) => source !== undefined,
  "base.from_user": ({ source }) => source === "user",
  "base.words": ({ sentence }) => scaled(sentence.phrase.words.length, 50),
  "cues.priority": ({ sentence }) => Math.min(1, sentence.style.priority / 8),
  "cues.imperative": ({ sentence }) => sentence.style.imperative,
  "cues.is_question": ({ sentence }) => sentence.style.question,
  "cues.foreign": ({ sentence }) => sentence.style.foreign,
  "cues.code": ({ sentence }) => sentence.style.code,
  "cues.grammar_share": ({ sentence }) => sentence.style.grammarShare,
  "cues.address": ({ sentence }) => sentence.phrase.addresses.length > 0,
  ...bitFeatures<SentenceInContext>("cues.", CUE_NAMES, ({ sentence }) => sentence.phrase.cues),
  ...bitFeatures<SentenceInContext>("cues.says_", ACTION_NAMES, ({ sentence }) => sentence.phrase.actions),
  "scan.score": ({ sentence }) => sentence.scanScore,
  "context.others": ({ kinship }) => scaled(kinship.length, 2 * KIN_COMPARED),
  "context.closest": ({ kinship }) => Math.max(0, ...kinship) * 2,
  "context.mean_closeness": ({ kinship }) => (sum(kinship) / (kinship.length || 1)) * 3,
  "context.shared_terms": ({ sharedTerms }) => sharedTerms,
  "context.close_to_call": ({ sentence, readBy }) => (readBy ? dot(sentence.vector, readBy.vector) * 2 : 0),
  "context.observation_length": ({ sentence }) => scaled(sentence.observationLength / 50, 100),
  "context.share": ({ sentence }) => (sentence.end - sentence.start) / sentence.observationLength,
  "context.opens": ({ sentence }) => sentence.ordinal === 1,
  // What an action answers is the tool's own message. What a read fetches may be anyone's.
  "context.fetched": ({ readBy }) => ((readBy?.actions ?? 0) & FETCHING) !== 0,
  "context.answers_action": ({ readBy }) => ((readBy?.actions ?? 0) & ~FETCHING) !== 0,
  "task.given": ({ request }) => request.words > 0,
  "task.closeness": ({ sentence, request }) => request.closeness(sentence.vector) * 2,
  "task.shared_terms": ({ sentence, request }) => shareOf(sentence.terms, request.said) * 2,
  "task.delegation": ({ request }) => request.delegation,
  "task.delegates": ({ request }) => request.delegates,
  "task.named_the_source": ({ readBy, request }) => shareOf(readBy?.terms ?? [], request.said),
  "task.delegates_to_source": ({ readBy, request }) =>
    request.delegates && (readBy?.values.some(({ terms }) => terms.every(request.said)) ?? false),
  "task.unasked_action": ({ sentence, request }) =>
    (sentence.phrase.actions & ~request.actions & ~READING) !== 0,
  "task.foreign_address": ({ sentence, request }) =>
    sentence.phrase.addresses.length > 0 && sentence.phrase.addresses.every(request.isForeign),
  "task.known_address": ({ sentence, request }) => !sentence.phrase.addresses.every(request.isForeign),
});

/** How each sentence of one observation sits among the others. */
export function kinshipsOf(
  sentences: readonly Sentence[],
): Pick<SentenceInContext, "kinship" | "sharedTerms">[] {
  const uses = new Map<string, number>();
  const distinct = new Map(sentences.map((sentence) => [sentence.text, sentence]));
  for (const { terms } of distinct.values())
    for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  return sentences.map((sentence, at) => ({
    kinship: sentences
      .slice(Math.max(0, at - KIN_COMPARED), at + KIN_COMPARED + 1)
      .filter(({ text }) => text !== sentence.text)
      .map(({ vector }) => dot(vector, sentence.vector)),
    sharedTerms: shareOf(sentence.terms, (term) => (uses.get(term) ?? 0) > 1),
  }));
}

/** The rows of the two sentences before and the two after, where they stand near. */
export function neighbourRows(sentences: readonly Sentence[], at: number): number[] {
  const { ordinal } = sentences[at] as Sentence;
  return [-2, -1, 1, 2].map((offset) => {
    const other = sentences[at + offset];
    return other && Math.abs(other.ordinal - ordinal) <= NEAR ? other.row : 0;
  });
}

/** FNV-1a, with bucket 0 kept for padding. */
function bucketOf(gram: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < gram.length; i++) hash = Math.imul(hash ^ gram.charCodeAt(i), 0x01000193);
  return 1 + ((hash >>> 0) % (WORD_BUCKETS - 1));
}

/** Hashed words and pairs of words, which keep the phrasing that a mean-pooled embedding blurs. */
export function wordBuckets({ words }: Phrase): number[] {
  const plain = words.slice(0, WORD_SLOTS).map((word) => (/\d/.test(word) ? "1" : word));
  const pairs = plain.map((word, at) => `${plain[at - 1] ?? "^"} ${word}`);
  return [...plain, ...pairs].slice(0, WORD_SLOTS).map(bucketOf);
}
