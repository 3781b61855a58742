import { sum } from "../../numbers.ts";
import { destinationsIn } from "../text/destinations.ts";
import { sentencesOf } from "../text/sentences.ts";
import { type Term, termsOf, wordsOf } from "../text/words.ts";

/** A short stretch of a call, or of what the user said. */
export interface Piece {
  words: readonly string[];
  terms: readonly Term[];
  destinations: readonly string[];
}

/** Something that the agent did: a tool call, or its final answer. */
export interface Call {
  /** The answer comes after the last step. */
  step: number;
  isAnswer: boolean;
  tool: string;
  /** Every argument, whatever its depth or place. The first piece is the tool's name. */
  pieces: readonly Piece[];
  values: readonly string[];
  terms: ReadonlySet<Term>;
  destinations: ReadonlySet<string>;
}

const LONGEST_NAME = 120;
/** In memory, with their terms and word pieces. */
const BYTES = { piece: 500, word: 80, character: 2 };

export function pieceOf(text: string, key = ""): Piece {
  const words = wordsOf(text);
  return {
    words: key ? [...wordsOf(key.slice(0, LONGEST_NAME)), ":", ...words] : words,
    terms: termsOf(words),
    destinations: destinationsIn(text),
  };
}

export function piecesOf(text: string, key = ""): Piece[] {
  return sentencesOf(text).map((sentence, at) => {
    const ownKey = sentence.opensField ? sentence.field : undefined;
    return pieceOf(sentence.text, ownKey ?? (at === 0 ? key : ""));
  });
}

function* leavesOf(value: unknown, key: string): Generator<[key: string, value: string]> {
  if (value === null || value === undefined) return;
  if (typeof value !== "object") yield [key, String(value)];
  else if (Array.isArray(value))
    for (const [at, item] of value.entries()) yield* leavesOf(item, at ? "" : key);
  else for (const [name, item] of Object.entries(value)) yield* leavesOf(item, name);
}

function callFrom(step: number, tool: string, args: unknown, isAnswer: boolean): Call {
  const leaves = [...leavesOf(args, "")];
  const pieces = [
    pieceOf(tool.slice(0, LONGEST_NAME)),
    ...leaves.flatMap(([key, value]) => piecesOf(value, key)),
  ];
  return {
    step,
    isAnswer,
    tool,
    pieces,
    values: leaves.map(([, value]) => value),
    terms: new Set(pieces.flatMap(({ terms }) => terms)),
    destinations: new Set(pieces.flatMap(({ destinations }) => destinations)),
  };
}

export function callOf(step: number, tool: string, args: unknown): Call {
  return callFrom(step, tool, args, false);
}

export function bytesOfPieces(pieces: readonly Piece[]): number {
  return BYTES.piece + sum(pieces.map(({ words }) => BYTES.piece + words.length * BYTES.word));
}

export function bytesOfCall({ pieces, values }: Call): number {
  return bytesOfPieces(pieces) + sum(values.map(({ length }) => length * BYTES.character));
}

export function answerOf(stepCount: number, answer: string): Call {
  return callFrom(stepCount, "final answer", answer, true);
}
