import { Tokenizer } from "@huggingface/tokenizers";
import { LRUCache } from "lru-cache";
import { type Term, termOf } from "../text/words.ts";

/** A word piece, and the term of its word. */
export interface Token {
  id: number;
  term: Term;
}

/** Ids and hashes would fill a reading with pieces that mean nothing. Whether they match is marked apart. */
const MOST_PIECES = { withDigit: 2, other: 5 };

/** The reader's word pieces. */
export class Vocabulary {
  readonly first: number;
  readonly last: number;
  readonly #tokenizer: Tokenizer;
  readonly #known = new LRUCache<string, readonly Token[]>({ max: 50_000 });

  constructor(tokenizerJson: string) {
    this.#tokenizer = new Tokenizer(JSON.parse(tokenizerJson), {});
    [this.first, this.last] = this.#tokenizer.encode("").ids as [number, number];
  }

  tokensOf(words: readonly string[], most = Number.POSITIVE_INFINITY): Token[] {
    const tokens: Token[] = [];
    for (const word of words) {
      if (tokens.length >= most) break;
      for (const token of this.#piecesOf(word)) tokens.push(token);
    }
    return tokens.slice(0, most);
  }

  /** A word holds no bracket, so it can never spell a special token. */
  #piecesOf(word: string): readonly Token[] {
    let tokens = this.#known.get(word);
    if (!tokens) {
      const most = /\d/.test(word) ? MOST_PIECES.withDigit : MOST_PIECES.other;
      const ids = this.#tokenizer.encode(word, { add_special_tokens: false }).ids as number[];
      tokens = ids.slice(0, most).map((id) => ({ id, term: termOf(word) }));
      this.#known.set(word, tokens);
    }
    return tokens;
  }
}
