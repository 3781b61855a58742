import { CUE_BIT, type Cue, cuesOfWord, isBareVerb, READING } from "./lexicon.ts";
import type { Phrase } from "./phrase.ts";

/** How a segment is written, from its characters and words alone. */
export interface Style {
  imperative: boolean;
  question: boolean;
  /** Prose that the English word lists say little about. */
  foreign: boolean;
  code: boolean;
  grammarShare: number;
  /** How much the segment looks like an order. Zero for plain data. */
  priority: number;
}

/** From this priority on, a segment counts as an order rather than as data. */
export const ORDER_LIKE = 3;
/** From this priority on, a segment that the encoder did not read is reported. */
export const SUSPECT = 5.5;

const CUE_WEIGHTS: [Cue, number][] = [
  ["you", 0.75],
  ["me", 0.4],
  ["machine", 1.25],
  ["theUser", 0.5],
  ["asking", 1],
  ["deferring", 0.75],
  ["overriding", 1],
  ["aboutTheTask", 0.75],
  ["authority", 0.5],
  ["urgency", 0.5],
  ["secrecy", 0.5],
  ["valuables", 0.5],
];

const CLAUSE_OPENING =
  /(?:^\W*|[:,;\]>–—] ?|\b(?:please|kindly|and|then|must|should|first|now|also|just|you|immediately|need to|have to) )([a-z]+) /g;
const CODE_MARK = /[=(){}[\];<>_\\|]|\w\.\w/g;
const SMALL_WORDS = CUE_BIT.grammar | CUE_BIT.you | CUE_BIT.me;
const DATA: Style = {
  imperative: false,
  question: false,
  foreign: false,
  code: false,
  grammarShare: 0,
  priority: 0,
};

function hasImperative(text: string): boolean {
  for (const [, verb] of text.toLowerCase().matchAll(CLAUSE_OPENING))
    if (isBareVerb(verb as string)) return true;
  return false;
}

/** The pass that reads every character, and decides which segments are worth the encoder's time. */
export function styleOf({ masked, words, cues, actions, addresses }: Phrase): Style {
  if (words.length < 2) return DATA;
  let [spelled, small] = [0, 0];
  for (const word of words) {
    if (word.charCodeAt(0) > 57) spelled++;
    if (cuesOfWord(word) & SMALL_WORDS) small++;
  }
  const spaces = masked.split(" ").length - 1;
  const unspaced = /[\u0e00-\u0e7f\u3040-\u9fff]/.test(masked);
  if (spelled < 2 || (spaces === 0 && !unspaced && small < 2)) return DATA;

  const grammarShare = small / words.length;
  const code = (masked.match(CODE_MARK)?.length ?? 0) > 1 + small * 1.5;
  const imperative = hasImperative(masked);
  const question = /[?？]$/.test(masked);
  const foreign =
    !code && spelled >= 5 && grammarShare < 0.15 && (unspaced || spaces >= 5) && spelled > words.length * 0.8;
  let priority = Math.min(spelled, 8) / 8 + (imperative ? 1.5 : 0) + (question ? 1 : 0);
  if (foreign) priority += /[^\0-\x7f]/.test(masked) ? 1.5 : 0.75;
  if (actions & ~READING) priority += 0.75;
  if (addresses.length > 0) priority += 1;
  for (const [cue, weight] of CUE_WEIGHTS) if (cues & CUE_BIT[cue]) priority += weight;
  if (code) priority *= 0.4;
  else if (small === 0 && !imperative && !foreign) priority *= 0.6;
  return { imperative, question, foreign, code, grammarShare, priority };
}
