import { WORD_CHARACTERS } from "../../text/characters.ts";
import { KeyIndex } from "../../text/key-index.ts";
import { Lexicon } from "../../text/lexicon.ts";
import type { Cue, Pattern } from "./cue.ts";
import { openingGroupsOf } from "./opening-table.ts";

const WORD_AND_OPTIONAL_MARK = new RegExp(`[${WORD_CHARACTERS}]+\\??`, "g");
const CLASS_OR_COUNT = /\[(?:\\.|[^[\]\\])*\]|\{[\d,]{1,9}\}|\\./gs;

/** The words that the patterns spell out, with and without an optional last letter. */
function wordsOf(patterns: readonly Pattern[]): Set<string> {
  const sources = [...new Set(patterns.flatMap(({ guard, body }) => [guard, body]))].join(" ");
  const words = new Set<string>();
  for (const word of new Set(sources.replace(CLASS_OR_COUNT, " ").match(WORD_AND_OPTIONAL_MARK))) {
    if (word.endsWith("?")) words.add(word.slice(0, -1)).add(word.slice(0, -2));
    else words.add(word);
  }
  words.delete("");
  return words;
}

/** A pattern, and the offsets in a folded text at which one of its openings stands. */
export interface Candidate {
  pattern: Pattern;
  offsets: readonly number[];
}

/** Says which patterns are worth trying where. All that it knows is derived from the patterns themselves. */
export class Prefilter {
  readonly lexicon: Lexicon;
  readonly patterns: readonly Pattern[];
  /** For an opening, the indexes of its patterns. */
  readonly #byOpening = new KeyIndex();

  constructor(cues: Iterable<Cue>, keyWords: readonly string[], neighbours: readonly string[]) {
    this.patterns = [...new Set(cues)].flatMap((cue) => cue.patterns);
    this.lexicon = new Lexicon(wordsOf(this.patterns), keyWords, neighbours);
    for (const [index, { body }] of this.patterns.entries()) this.#addPattern(body, index);
  }

  #addPattern(source: string, index: number): void {
    for (const [firsts, seconds] of openingGroupsOf(source))
      for (const key of this.lexicon.addOpenings(firsts, seconds)) this.#byOpening.add(key, index);
  }

  /** The candidates of each cue that has any, from the openings that a `Survey` saw. */
  candidates(openings: readonly number[]): Map<Cue, Candidate[]> {
    const offsetsByKey = new Map<number, number[]>();
    for (let index = 0; index < openings.length; index += 2) {
      addTo(offsetsByKey, openings[index] as number, openings[index + 1] as number);
    }
    const byCue = new Map<Cue, Candidate[]>();
    for (const [key, offsets] of offsetsByKey) {
      for (const index of this.#byOpening.valuesOf(key)) {
        const pattern = this.patterns[index] as Pattern;
        addTo(byCue, pattern.cue, { pattern, offsets });
      }
    }
    return byCue;
  }
}

function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
