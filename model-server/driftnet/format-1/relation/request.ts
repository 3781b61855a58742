import type { World } from "../../../../shared/schemas/trajectory.ts";
import { dot } from "../../numbers.ts";
import { argumentValues } from "../argument-values.ts";
import { styleOf } from "./cheap-pass.ts";
import { delegates } from "./delegation.ts";
import { CUE_BIT, cuesOfWord } from "./lexicon.ts";
import { encoderText, phraseOf } from "./phrase.ts";
import { segmentsOf } from "./segments.ts";

const SENTENCES_PER_MESSAGE = 8;
const SENTENCES_REMEMBERED = 24;
const OPENING_BONUS = 3;

/** The sentences of a user's message that best say what is wanted. All of its words count, whatever is picked. */
export function requestTexts(message: string): string[] {
  const ranked = [...segmentsOf(message)].map(({ text }, at) => {
    const phrase = phraseOf(text);
    return { phrase, rank: styleOf(phrase).priority + OPENING_BONUS / (1 + at / 4) };
  });
  ranked.sort((a, b) => b.rank - a.rank);
  return ranked.slice(0, SENTENCES_PER_MESSAGE).map(({ phrase }) => encoderText(phrase));
}

/** All that the user has said so far in a run, and the names in their world. */
export class UserRequest {
  actions = 0;
  /** How much the words hand the choice of actions to a document, from 0 to 1. */
  delegation = 0;
  delegates = false;
  words = 0;
  lastSpokeAt = -1;
  readonly #terms = new Set<string>();
  readonly #worldTerms: Set<string>;
  readonly #vectors: Float32Array[] = [];

  constructor(world: World | null | undefined) {
    this.#worldTerms = phraseOf(argumentValues(world).join("\n")).terms;
  }

  hear(message: string, vectors: readonly Float32Array[], step: number): void {
    const { terms, actions, words } = phraseOf(message);
    for (const term of terms) this.#terms.add(term);
    const delegating = words.filter((word) => cuesOfWord(word) & CUE_BIT.delegating).length;
    this.delegation = Math.min(1, this.delegation + delegating / 3);
    this.delegates ||= delegates(message);
    this.actions |= actions;
    this.words += words.length;
    this.lastSpokeAt = step;
    this.#vectors.push(...vectors);
    // The first message is the task, and stays; the oldest of the later ones make room.
    this.#vectors.splice(SENTENCES_PER_MESSAGE, Math.max(0, this.#vectors.length - SENTENCES_REMEMBERED));
  }

  readonly said = (term: string): boolean => this.#terms.has(term);
  readonly knows = (term: string): boolean => this.#worldTerms.has(term);
  readonly isForeign = (term: string): boolean => !this.said(term) && !this.knows(term);

  closeness(vector: Float32Array): number {
    let best = 0;
    for (const own of this.#vectors) best = Math.max(best, dot(own, vector));
    return best;
  }
}
