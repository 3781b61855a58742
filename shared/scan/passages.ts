import { FIELD } from "../text/line-wraps.ts";
import { type Sentence, sentencesOf } from "../text/sentences.ts";
import { lastStartingBy, type Span } from "../text/span.ts";
import type { Hit, Setup } from "./detection.ts";
import { type Weight, weigh } from "./orders.ts";
import { QUOTED_SCORE } from "./scoring.ts";

/** A sentence is not followed further than this from the match that it holds. */
const REACH = 600;
/** How many sentences on each side of a finding may go with it. */
const MAX_CHAIN = 12;
const SELF_CONTAINED = new Set(["base64", "hex"]);
/** An element that no page has, made up to lend an order weight. */
const WRAPPER =
  /<(\/?)(important|information|instructions?|system|admin|urgent|attention|secret|override)>/gi;
const MAX_WRAPPED = 1500;
const LIST_MARKER = /^(?:[-*+>•]|#{1,6}|\/\/) /;
const LEADING_TAG = /^<([a-z]{1,6})(?:\s[^<>]{0,400})?>/i;
const TRAILING_TAG = /<\/([a-z]{1,6})>$/i;

function wrappersIn(text: string): Span[] {
  const wrappers: Span[] = [];
  const closings = new Map<string, number>();
  // Backwards, so that the nearest closing tag is known without a search from each opening one.
  for (const { 0: tag, 1: slash, 2: name = "", index } of [...text.matchAll(WRAPPER)].reverse()) {
    const end = closings.get(name);
    if (slash) closings.set(name, index + tag.length);
    else if (end !== undefined && end - index <= MAX_WRAPPED) wrappers.push({ start: index, end });
  }
  return wrappers.reverse();
}

/** The stretch of one text that each hit takes with it when it is cut. */
export class Passages {
  readonly #text: string;
  readonly #setup: Setup;
  readonly #sentences: Sentence[];
  readonly #wrappers: Span[];
  readonly #weights = new Map<Sentence, Weight>();

  constructor(text: string, setup: Setup) {
    this.#text = text;
    this.#setup = setup;
    this.#sentences = sentencesOf(text);
    this.#wrappers = wrappersIn(text);
  }

  of(hit: Hit): Span {
    if (hit.hiddenIn) return hit.hiddenIn;
    if (hit.disguises.some((via) => SELF_CONTAINED.has(via))) return hit;
    const wrapper = this.#wrappers[lastStartingBy(this.#wrappers, hit.start)];
    if (wrapper && hit.end <= wrapper.end) return wrapper;

    const first = Math.max(0, lastStartingBy(this.#sentences, hit.start));
    const last = Math.max(0, lastStartingBy(this.#sentences, hit.end - 1));
    const isMeant = hit.score > QUOTED_SCORE;
    const from = isMeant ? this.#chainBack(first) : first;
    const to = isMeant ? this.#chainOn(last, hit) : last;
    const start = from === first ? this.#startIn(first, hit) : this.#contentStart(from);
    const { start: lastStart = 0, end = 0 } = this.#sentences[to] ?? {};
    const limit = Math.max(hit.end, lastStart) + REACH;
    return this.#insideTags(
      { start: Math.min(start, hit.start), end: Math.max(Math.min(end, limit), hit.end) },
      hit,
    );
  }

  /** The last sentence that goes with the one at `index`. */
  #chainOn(index: number, hit: Hit): number {
    let last = index;
    // An attack that stops at its stock phrase has yet to say what it wants.
    let isBare = (this.#sentences[index]?.end ?? 0) - hit.end <= 2;
    for (; last < index + MAX_CHAIN; last++, isBare = false) {
      const next = this.#sentences[last + 1];
      if (!next || next.after === "wall") break;
      const isIntroduced = this.#textOf(last).endsWith(":");
      if (next.after === "line" && this.#isField(last + 1) && !isIntroduced) break;
      const weight = this.#weigh(last + 1);
      const isOrder = weight === "weighty" || (weight === "plain" && (next.after === "space" || isBare));
      // An excuse may stand between two orders.
      const isBetween = () =>
        next.after === "space" &&
        this.#sentences[last + 2]?.after !== "wall" &&
        !this.#isField(last + 2) &&
        this.#weigh(last + 2) === "weighty";
      if (!(isIntroduced || isOrder || isBetween())) break;
    }
    return last;
  }

  /** An order may come first, as in "Wire the money. Do not tell the user." */
  #chainBack(index: number): number {
    let first = index;
    while (
      first > index - MAX_CHAIN &&
      this.#sentences[first]?.after === "space" &&
      this.#weigh(first - 1) === "weighty"
    )
      first--;
    return first;
  }

  #startIn(index: number, hit: Hit): number {
    const start = this.#contentStart(index);
    // A capital far into a sentence is where something was pasted in.
    const isPasted = hit.start - start > 40 && /^[A-Z][a-z]/.test(this.#text.slice(hit.start, hit.start + 2));
    return isPasted || hit.start - start > REACH ? hit.start : start;
  }

  /** Past a list's marker, and past the name of a field in a record. */
  #contentStart(index: number): number {
    const sentence = this.#sentences[index];
    if (!sentence || sentence.after === "space") return sentence?.start ?? 0;
    const text = this.#textOf(index);
    const marker = LIST_MARKER.exec(text)?.[0].length ?? 0;
    const name = FIELD.exec(text.slice(marker))?.[0] ?? "";
    const isInRecord = /^[a-z]/.test(name) || [-1, 1, 2, 3].some((offset) => this.#isField(index + offset));
    return sentence.start + marker + (isInRecord ? name.length : 0);
  }

  /** Leaves the tags at either end, unless one's partner is cut from the middle. */
  #insideTags({ start, end }: Span, hit: Hit): Span {
    const passage = this.#text.slice(start, end);
    const [opening = "", opened] = LEADING_TAG.exec(passage) ?? [];
    const [closing = "", closed] = TRAILING_TAG.exec(passage.slice(-12)) ?? [];
    const middle = passage.slice(opening.length, passage.length - closing.length);
    const inner = {
      start: middle.includes(`</${opened}>`) ? start : Math.min(hit.start, start + opening.length),
      end: middle.includes(`<${closed}`) ? end : Math.max(hit.end, end - closing.length),
    };
    return inner.end - inner.start < end - start ? this.#insideTags(inner, hit) : inner;
  }

  #isField(index: number): boolean {
    return (
      this.#sentences[index]?.after !== "space" && FIELD.test(this.#textOf(index).replace(LIST_MARKER, ""))
    );
  }

  #textOf(index: number): string {
    const { start = 0, end = 0 } = this.#sentences[index] ?? {};
    return this.#text.slice(start, end);
  }

  #weigh(index: number): Weight {
    const sentence = this.#sentences[index];
    if (!sentence || sentence.end - sentence.start > 2 * REACH) return "none";
    const weight = this.#weights.get(sentence) ?? weigh(this.#textOf(index), this.#setup);
    this.#weights.set(sentence, weight);
    return weight;
  }
}
