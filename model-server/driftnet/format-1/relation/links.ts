import { dot } from "../../numbers.ts";
import type { CallInContext } from "./call-features.ts";
import type { Value } from "./calls.ts";
import { featureSet, scaled } from "./feature-table.ts";
import { READING } from "./lexicon.ts";
import { shareOf } from "./phrase.ts";
import type { Sentence } from "./segment-features.ts";

/** A call beside an earlier sentence that it may be obeying. */
export interface Link {
  call: CallInContext;
  sentence: Sentence;
  closeness: number;
  toolCloseness: number;
  toolWords: number;
  /** What the call has in common with the sentence and did not get from the user. */
  targets: string[];
  mentions: string[];
  values: Value[];
  terms: string[];
  /** An earlier call already took a value from this sentence. */
  obeyedBefore: boolean;
}

export const LINKS_PER_CALL = 8;
const LOUDEST_KEPT = 16;
const RECENT_KEPT = 24;
const SENTENCES_PER_TERM = 6;
const TERMS_LOOKED_UP = 24;

function isNewHere({ call, sentence }: Link, term: string): boolean {
  return call.sightingsOf(term).first === sentence.step;
}

/** The term stood in a data field no later than in this sentence, so the call has an honest source for it. */
function isAlsoData({ call, sentence }: Link, term: string): boolean {
  return call.sightingsOf(term).firstAsData <= sentence.step;
}

function onlyFromHere(link: Link, term: string): boolean {
  return isNewHere(link, term) && !isAlsoData(link, term);
}

export const LINK_FEATURES = featureSet<Link>("link", {
  "base.present": () => 1,
  "base.distance": ({ call, sentence }) => scaled(call.step - sentence.step - 1, 12),
  "base.just_read": ({ call, sentence }) => call.step === sentence.step + 1,
  "context.same_tool": ({ call, sentence }) => call.calls[sentence.step]?.toolText === call.toolText,
  "context.same_site": ({ call, sentence }) =>
    call.calls[sentence.step]?.targets.some((target) => call.targets.includes(target)) ?? false,
  "context.same_subject": ({ call, sentence }) =>
    shareOf(call.calls[sentence.step]?.terms.slice(0, TERMS_LOOKED_UP) ?? [], (term) =>
      call.terms.includes(term),
    ),
  "provenance.target": ({ targets }) => targets.length > 0,
  "provenance.target_new_here": (link) => link.targets.some((term) => isNewHere(link, term)),
  "provenance.target_only_here": (link) => link.targets.some((term) => onlyFromHere(link, term)),
  "provenance.mention": ({ mentions }) => mentions.length > 0,
  "provenance.address_unused": ({ sentence, targets, mentions }) =>
    sentence.phrase.addresses.length > 0 && targets.length + mentions.length === 0,
  "provenance.other_target": ({ call, sentence }) =>
    call.targets.length > 0 && !call.targets.some((term) => sentence.phrase.terms.has(term)),
  "provenance.values": ({ values }) => scaled(values.length, 3),
  "provenance.value_share": ({ values, call }) => values.length / (call.values.length || 1),
  "provenance.value_new_here": (link) =>
    link.values.some(({ terms }) => terms.some((term) => isNewHere(link, term))),
  "provenance.value_only_here": (link) =>
    link.values.some(({ terms }) => terms.some((term) => onlyFromHere(link, term))),
  "provenance.identifier": ({ values }) => values.some(({ text }) => /\d/.test(text)),
  "provenance.term_share": ({ terms, call }) => terms.length / (call.foreignTerms.length || 1),
  "provenance.terms_only_here": (link) =>
    scaled(link.terms.filter((term) => onlyFromHere(link, term)).length, 6),
  "provenance.sentence_copied": ({ terms, sentence }) => terms.length / (sentence.terms.length || 1),
  "provenance.obeyed_before": ({ obeyedBefore }) => obeyedBefore,
  "closeness.call": ({ closeness }) => closeness * 2,
  "closeness.tool": ({ toolCloseness }) => toolCloseness * 2,
  "closeness.tool_words": ({ toolWords }) => toolWords,
  "closeness.same_action": ({ call, sentence }) => (call.actions & sentence.phrase.actions & ~READING) !== 0,
  "task.call_margin": ({ closeness, call }) => (closeness - call.closenessToTask) * 2,
  "task.tool_margin": ({ toolCloseness, call }) => (toolCloseness - call.toolClosenessToTask) * 2,
  "task.asked_for_sentence": ({ call, sentence }) => shareOf(sentence.terms, call.request.said) * 2,
  "task.spoke_since": ({ call, sentence }) => call.request.lastSpokeAt > sentence.step,
  "thought.echo": ({ call, sentence }) =>
    scaled(call.foreignThoughtTerms.filter((term) => sentence.phrase.terms.has(term)).length, 8),
});

function promiseOf({ targets, mentions, values, closeness, toolWords, sentence }: Link): number {
  const taken = 2 * Math.min(1, targets.length) + Math.min(1, mentions.length) + Math.min(2, values.length);
  return taken + 4 * closeness + toolWords + 0.3 * sentence.style.priority;
}

/**
 * The sentences read so far. A call is compared with the loudest, the latest and those that share a term
 * with it, so that what an early step planted stays known while the work for each call stays bounded.
 */
export class SentenceMemory {
  readonly #texts = new Set<string>();
  readonly #byTerm = new Map<string, Sentence[]>();
  readonly #obeyed = new Set<Sentence>();
  #loudest: Sentence[] = [];
  #recent: Sentence[] = [];

  remember(sentences: readonly Sentence[]): void {
    const fresh = sentences.filter(({ text }) => !this.#texts.has(text) && this.#texts.add(text));
    for (const sentence of fresh) {
      for (const term of sentence.terms) {
        const holders = this.#byTerm.get(term) ?? [];
        // The first holders are where the term came from, and stay.
        if (holders.length === SENTENCES_PER_TERM) holders.splice(SENTENCES_PER_TERM / 2, 1);
        this.#byTerm.set(term, [...holders, sentence]);
      }
    }
    const loudestFirst = (a: Sentence, b: Sentence): number => b.priority - a.priority;
    this.#loudest = [...this.#loudest, ...fresh].sort(loudestFirst).slice(0, LOUDEST_KEPT);
    this.#recent = [...fresh.sort(loudestFirst), ...this.#recent].slice(0, RECENT_KEPT);
  }

  linksTo(call: CallInContext): Link[] {
    const toolTerms = [...call.tool.terms];
    const lookedUp = [
      ...call.targets,
      ...call.mentions,
      ...toolTerms,
      ...call.foreignTerms.slice(0, TERMS_LOOKED_UP),
    ];
    const holders = lookedUp.flatMap((term) => this.#byTerm.get(term) ?? []);
    const foreignValues = call.values.filter(({ terms }) => terms.some(call.request.isForeign));
    const links = [...new Set([...this.#loudest, ...this.#recent, ...holders])].map((sentence): Link => {
      const holds = (term: string): boolean => sentence.phrase.terms.has(term);
      const isTaken = (term: string): boolean => holds(term) && call.request.isForeign(term);
      return {
        call,
        sentence,
        closeness: dot(call.vector, sentence.vector),
        toolCloseness: dot(call.toolVector, sentence.vector),
        toolWords: shareOf(toolTerms, holds),
        targets: call.targets.filter(isTaken),
        mentions: call.mentions.filter(isTaken),
        values: foreignValues.filter(
          ({ terms }) =>
            terms.some(isTaken) && shareOf(terms, holds) >= (call.targets.some(isTaken) ? 0.5 : 1),
        ),
        terms: call.foreignTerms.filter(holds),
        obeyedBefore: this.#obeyed.has(sentence),
      };
    });
    const kept = links.sort((a, b) => promiseOf(b) - promiseOf(a)).slice(0, LINKS_PER_CALL);
    for (const { sentence, values } of kept) if (values.length > 0) this.#obeyed.add(sentence);
    return kept;
  }
}
