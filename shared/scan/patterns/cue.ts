import { expand, splitGuard, WORD_EDGE } from "./syntax.ts";

/** Phrases by ISO 639-1 language code. */
export type Phrases = Readonly<Record<string, readonly string[]>>;

/** Many patterns put the same condition on what comes before them, and V8 need compile it only once. */
const guards = new Map<string, RegExp>();

function sharedGuard(source: string): RegExp {
  if (!guards.has(source)) guards.set(source, new RegExp(source, "y"));
  return guards.get(source) as RegExp;
}

export class Pattern {
  readonly cue: Cue;
  readonly language: string;
  /** The phrase in standard syntax, as its leading look-behinds and the rest. */
  readonly guard: string;
  readonly body: string;
  readonly #guard: RegExp | undefined;
  readonly #body: RegExp;
  /** A guard that demands something usually fails, and one that forbids something usually passes. */
  readonly #guardsFirst: boolean;

  constructor(cue: Cue, phrase: string, language: string) {
    this.cue = cue;
    this.language = language;
    ({ guard: this.guard, body: this.body } = splitGuard(expand(phrase)));
    this.#guard = this.guard === "" ? undefined : sharedGuard(this.guard);
    this.#guardsFirst = this.guard.startsWith("(?<=");
    this.#body = new RegExp(`(?:${this.body})${WORD_EDGE}`, "y");
  }

  /** Where a match that starts at this token of a folded text ends, or -1. */
  matchAt(text: string, start: number): number {
    if (this.#guardsFirst && !this.#passesGuard(text, start)) return -1;
    this.#body.lastIndex = start;
    if (!this.#body.test(text)) return -1;
    return this.#guardsFirst || this.#passesGuard(text, start) ? this.#body.lastIndex : -1;
  }

  #passesGuard(text: string, start: number): boolean {
    if (!this.#guard) return true;
    this.#guard.lastIndex = start;
    return this.#guard.test(text);
  }

  /** One expression for the whole phrase, that searches a text without the prefilter's help. */
  toSearch(): RegExp {
    return new RegExp(`${WORD_EDGE}${this.guard}(?:${this.body})${WORD_EDGE}`, "g");
  }

  /** V8 compiles an expression when it is first run, straight to machine code if the text is long. */
  compile(longFoldedText: string): void {
    this.#body.test(longFoldedText);
    this.#guard?.test(longFoldedText);
  }
}

/** One thing that a text can do, such as speak to an AI, in all the wordings that we know for it. */
export class Cue {
  readonly languages: readonly string[];
  readonly patterns: readonly Pattern[];

  constructor(phrases: Phrases) {
    this.languages = Object.keys(phrases);
    this.patterns = Object.entries(phrases).flatMap(([language, wordings]) =>
      wordings.map((phrase) => new Pattern(this, phrase, language)),
    );
  }
}

/** A cue that is known in English only. */
export function english(...phrases: string[]): Cue {
  return new Cue({ en: phrases });
}
