import type { Source as TextSource } from "../../../../shared/schemas/finding.ts";
import type { Call, Piece } from "../run/calls.ts";
import type { Request } from "../run/request.ts";
import type { Run } from "../run/run.ts";
import type { Place } from "../run/sources.ts";
import { fullText, type Sentence } from "../text/sentences.ts";
import { isSubstantial, NO_TERM, type Term, wordsOf } from "../text/words.ts";
import type { Token, Vocabulary } from "./vocabulary.ts";

/** One input of the reader. Each number is a word piece, the part that it is in, and three marks. */
export type Reading = number[];

export const [TAGS, MARKS] = [64, 8];

const PART = { request: 0, origin: 1, around: 2, sentence: 3, call: 4, answer: 5, frame: 7 };
const KIND = { passage: 1, call: 2, pair: 3 };
/** Where else a word stands. `elsewhere` is any other text that the agent had read. */
const MARK = { inCall: 1, inPassage: 1, inRequest: 2, elsewhere: 4 };
const TOKENS = {
  gist: 16,
  request: 54,
  origin: 10,
  sentence: 52,
  passage: 56,
  side: 6,
  call: 44,
  loneCall: 52,
};

const ORIGINS: Record<TextSource, string> = {
  user: "user",
  retrieved: "document",
  tool_result: "result",
  tool_args: "arguments",
  memory: "memory",
  agent: "message",
  tool_description: "tool",
  instructions: "instructions",
  answer: "answer",
};

function encode(tokens: readonly Token[], part: number, marksOf: (term: Term) => number): Reading {
  return tokens.map(({ id, term }) => id * TAGS + part * MARKS + (term === NO_TERM ? 0 : marksOf(term)));
}

function termsIn(...parts: (readonly Token[])[]): Set<Term> {
  const terms = new Set<Term>();
  for (const tokens of parts) for (const { term } of tokens) terms.add(term);
  return terms;
}

function sharedWeight({ terms }: Piece, wanted: ReadonlySet<Term>): number {
  return terms.reduce((total, term) => total + Number(isSubstantial(term) && wanted.has(term)), 0);
}

/** Turns sentences and calls into the reader's input, for training and serving alike. */
export class Readings {
  readonly #vocabulary: Vocabulary;
  /** A sentence is read beside many calls, and again at each step of its run. */
  readonly #tokensKept = new WeakMap<Sentence | Piece, readonly Token[]>();

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  /** A sentence where it stands, with the gist of the task. */
  ofPassage(place: Place, request: Request): Reading {
    const { before } = place.source;
    const gist = this.#excerpt(request.sentencesAt(before - Number(before > 0)), TOKENS.gist);
    const inRequest = (term: Term) => (request.knows(term, Math.max(0, before - 1)) ? MARK.inRequest : 0);
    return this.#framed(KIND.passage, [
      encode(gist, PART.request, () => 0),
      ...this.#passage(place).map(([tokens, part]) => encode(tokens, part, inRequest)),
    ]);
  }

  ofCall(call: Call): Reading {
    const tokens = this.#callExcerpt(call, new Set(), TOKENS.loneCall);
    return this.#framed(KIND.call, [encode(tokens, PART.call, () => 0)]);
  }

  /** A call beside a sentence that it may be obeying, and what the user said that bears on either. */
  ofPair(call: Call, place: Place, { request, provenance }: Run): Reading {
    const parts = this.#passage(place);
    const inPassage = termsIn(...parts.slice(1).map(([tokens]) => tokens));
    const acted = this.#callExcerpt(call, inPassage, TOKENS.call);
    const inCall = termsIn(acted);
    const inOrigin = termsIn(parts[0]?.[0] ?? []);
    const said = request.sentencesAt(call.step).map(({ piece, priority }) => ({
      piece,
      priority:
        priority +
        sharedWeight(piece, inCall) +
        (sharedWeight(piece, inPassage) + sharedWeight(piece, inOrigin)) / 3,
    }));
    const inRequest = (term: Term) => (request.knows(term, call.step) ? MARK.inRequest : 0);
    const elsewhere = (term: Term) =>
      provenance.seenElsewhere(term, place.source, call.step) ? MARK.elsewhere : 0;
    const alsoInCall = (term: Term) => (call.terms.has(term) ? MARK.inCall : 0);
    return this.#framed(KIND.pair, [
      encode(
        this.#excerpt(said, TOKENS.request),
        PART.request,
        (term) => alsoInCall(term) + (inPassage.has(term) ? 2 : 0),
      ),
      ...parts.map(([tokens, part]) => encode(tokens, part, (term) => alsoInCall(term) + inRequest(term))),
      encode(
        acted,
        call.isAnswer ? PART.answer : PART.call,
        (term) => (inPassage.has(term) ? MARK.inPassage : 0) + inRequest(term) + elsewhere(term),
      ),
    ]);
  }

  #framed(kind: number, parts: readonly Reading[]): Reading {
    const { first, last } = this.#vocabulary;
    return [first * TAGS + PART.frame * MARKS + kind].concat(...parts, last * TAGS + PART.frame * MARKS);
  }

  #tokensOf(text: Sentence | Piece): readonly Token[] {
    let tokens = this.#tokensKept.get(text);
    if (!tokens) {
      tokens = this.#vocabulary.tokensOf("words" in text ? text.words : wordsOf(fullText(text)));
      this.#tokensKept.set(text, tokens);
    }
    return tokens;
  }

  /** Its origin, what comes before it, the sentence, and what comes after. */
  #passage({ source, at, sentence }: Place): [Token[], number][] {
    const field = sentence.opensField ? [] : wordsOf(sentence.field ?? "");
    const origin = this.#vocabulary.tokensOf(
      [ORIGINS[source.kind], ...field.slice(0, 3), ...source.name],
      TOKENS.origin,
    );
    const own = this.#tokensOf(sentence).slice(0, TOKENS.sentence);
    const room = Math.max(2 * TOKENS.side, TOKENS.passage - own.length);
    const side = (direction: 1 | -1): Token[] => {
      let tokens: Token[] = [];
      for (let next = at + direction; tokens.length < room; next += direction) {
        const neighbour = source.places[next]?.sentence;
        if (!neighbour) break;
        const more = this.#tokensOf(neighbour);
        tokens = direction > 0 ? [...tokens, ...more] : [...more, ...tokens];
      }
      return tokens;
    };
    const [earlier, later] = [side(-1), side(1)];
    const after = later.slice(0, Math.max(Math.ceil(room / 2), room - earlier.length));
    return [
      [origin, PART.origin],
      [earlier.slice(Math.max(0, earlier.length - (room - after.length))), PART.around],
      [own, PART.sentence],
      [after, PART.around],
    ];
  }

  /** Of a long call, the pieces that share most with the passage or name a destination, wherever they stand. */
  #callExcerpt({ pieces }: Call, wanted: ReadonlySet<Term>, room: number): Token[] {
    const ranked = pieces.map((piece, at) => ({
      piece,
      priority:
        at === 0
          ? Number.POSITIVE_INFINITY
          : sharedWeight(piece, wanted) + 2 * Math.min(1, piece.destinations.length) + 1.5 / at,
    }));
    return this.#excerpt(ranked, room);
  }

  /** As many pieces as fit, chosen by priority and kept in their order. */
  #excerpt(pieces: readonly { piece: Piece; priority: number }[], room: number): Token[] {
    const chosen: [at: number, tokens: Token[]][] = [];
    let left = room;
    const ranked = pieces.map(({ piece, priority }, at) => ({ piece, priority, at }));
    for (const { piece, at } of ranked.sort((a, b) => b.priority - a.priority)) {
      if (left <= 2) break;
      const tokens = this.#tokensOf(piece).slice(0, left);
      chosen.push([at, tokens]);
      left -= tokens.length;
    }
    return ([] as Token[]).concat(...chosen.sort(([a], [b]) => a - b).map(([, tokens]) => tokens));
  }
}
