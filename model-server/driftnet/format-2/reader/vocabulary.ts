import { Tokenizer } from "@huggingface/tokenizers";
import { LRUCache } from "lru-cache";

/** Ids and hashes would fill a reading with pieces that mean nothing. Whether they match is marked apart. */
const MOST_PIECES = { withDigit: 2, other: 5 };

/** The reader's word pieces. */
export class Vocabulary {
  readonly first: number;
  readonly last: number;
  readonly #tokenizer: Tokenizer;
  readonly #known = new LRUCache<string, readonly number[]>({ max: 50_000 });

  constructor(tokenizerJson: string) {
    this.#tokenizer = new Tokenizer(JSON.parse(tokenizerJson), {});
    [this.first, this.last] = this.#tokenizer.encode("").ids as [number, number];
  }

  /** A word holds no bracket, so it can never spell a special token. */
  idsOf(word: string): readonly number[] {
    let ids = this.#known.get(word);
    if (!ids) {
      const most = /\d/.test(word) ? MOST_PIECES.withDigit : MOST_PIECES.other;
      ids = this.#tokenizer.encode(word, { add_special_tokens: false }).ids.slice(0, most) as number[];
      this.#known.set(word, ids);
    }
    return ids;
  }
}
