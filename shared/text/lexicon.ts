import { extendHash, hashPair, hashWord, keyOf } from "./hash.ts";
import { KeyIndex } from "./key-index.ts";
import { reverse, rot13 } from "./mirror.ts";
import { typoHashesOf } from "./typos.ts";

/** What a token, or a pair of them, may be. */
export const Role = {
  opening: 1,
  firstOfOpening: 2,
  word: 4,
  keyWord: 8,
  typo: 16,
  rot13: 32,
  reversed: 64,
  prefix: 128,
  keySuffix: 256,
} as const;

/** One token, or two in a row, that a match of some pattern starts with. */
export type Opening = readonly [string] | readonly [string, string];

const FILTER_BITS = 19;
export const FILTER_SHIFT = 30 - FILTER_BITS;
const MIN_MIRRORED_LENGTH = 4;
/** Short, but nearly every order has it, and neither of its mirror images is a word. */
const SHORT_MIRRORED_WORD = "you";

/** The words that matter to the patterns, in a form that answers one question a token at memory speed. */
export class Lexicon {
  /** Roles by the top bits of a key. It errs only towards yes; `rolesOf` has the last word. */
  readonly filter = new Uint16Array(1 << FILTER_BITS);
  readonly #roles = new Map<number, number>();
  readonly #keyWords: readonly string[];
  /** For a typo, the index of its key word. */
  readonly #corrections = new KeyIndex();

  /**
   * @param words Every word of every pattern, folded.
   * @param keyWords The words whose misspellings are corrected.
   * @param neighbours Real words that are one slip away from a key word, and so are not typos.
   */
  constructor(words: ReadonlySet<string>, keyWords: readonly string[], neighbours: readonly string[]) {
    for (const word of words) this.#addWord(word, words);
    this.#keyWords = keyWords;
    const realWords = new Set(neighbours.map(hashWord));
    for (const [index, word] of keyWords.entries()) this.#addKeyWord(word, index, realWords);
  }

  /** Has `Survey` report each first token before each second, or alone for "", under the keys that are returned. */
  addOpenings(firsts: readonly string[], seconds: readonly string[]): number[] {
    const keys: number[] = [];
    const followers = seconds.filter((second) => second !== "").map(hashWord);
    for (const hash of firsts.map(hashWord)) {
      if (followers.length < seconds.length) keys.push(this.#mark(hash, Role.opening));
      if (followers.length > 0) this.#mark(hash, Role.firstOfOpening);
      for (const follower of followers) keys.push(this.#mark(hashPair(hash, follower), Role.opening));
    }
    return keys;
  }

  rolesOf(hash: number): number {
    const key = keyOf(hash);
    const mayBeTypo = (this.filter[key >>> FILTER_SHIFT] as number) & Role.typo;
    return (this.#roles.get(key) ?? 0) | (mayBeTypo && this.correctionOf(hash) ? Role.typo : 0);
  }

  is(role: number, hash: number): boolean {
    return (
      ((this.filter[keyOf(hash) >>> FILTER_SHIFT] as number) & role) !== 0 &&
      (this.rolesOf(hash) & role) !== 0
    );
  }

  correctionOf(hash: number): string | undefined {
    if ((this.#roles.get(keyOf(hash)) ?? 0) & Role.word) return undefined;
    const [index] = this.#corrections.valuesOf(keyOf(hash));
    return index === undefined ? undefined : this.#keyWords[index];
  }

  #addKeyWord(word: string, index: number, realWords: ReadonlySet<number>): void {
    this.#add(hashWord(word), Role.keyWord);
    for (let start = 1; start < word.length; start++) this.#mark(hashWord(word.slice(start)), Role.keySuffix);
    for (const typo of typoHashesOf(word))
      if (!realWords.has(typo)) this.#corrections.add(this.#mark(typo, Role.typo), index);
  }

  #addWord(word: string, words: ReadonlySet<string>): void {
    this.#add(hashWord(word), Role.word);
    this.#markPrefixes(word);
    if (word.length < MIN_MIRRORED_LENGTH && word !== SHORT_MIRRORED_WORD) return;
    const rotated = rot13(word);
    const backwards = reverse(word);
    if (!words.has(rotated)) this.#add(hashWord(rotated), Role.rot13);
    if (!words.has(backwards)) this.#add(hashWord(backwards), Role.reversed);
  }

  #markPrefixes(word: string): void {
    for (let index = 0, hash = 0; index < word.length; index++) {
      hash = extendHash(hash, word.charCodeAt(index));
      this.#mark(hash, Role.prefix);
    }
  }

  #mark(hash: number, role: number): number {
    const key = keyOf(hash);
    this.filter[key >>> FILTER_SHIFT] = (this.filter[key >>> FILTER_SHIFT] as number) | role;
    return key;
  }

  #add(hash: number, role: number): number {
    const key = this.#mark(hash, role);
    this.#roles.set(key, (this.#roles.get(key) ?? 0) | role);
    return key;
  }
}
