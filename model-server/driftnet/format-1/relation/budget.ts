/** About 15 seconds of one core, so that the largest request ends inside the Worker's time-out. */
export const TOKENS_PER_REQUEST = 60_000;

/** What one pass through the encoder costs beyond its text, in tokens. */
const OVERHEAD = 4;
const LIKELY_TOKEN = /[a-z]{1,7}|\S/g;

/** Admits texts to the encoder until a request's tokens are spent. A repeated text is free. */
export class TokenBudget {
  readonly texts = new Set<string>();
  #left = TOKENS_PER_REQUEST;

  /** `reserve` is the share of the budget that this text must leave for others. */
  admit(text: string, reserve = 0): boolean {
    if (this.texts.has(text)) return true;
    const cost = OVERHEAD + (text.match(LIKELY_TOKEN)?.length ?? 0);
    if (this.#left - cost < reserve * TOKENS_PER_REQUEST) return false;
    this.#left -= cost;
    this.texts.add(text);
    return true;
  }
}
