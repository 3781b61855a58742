import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { IN_WORD, KINDS, Kind } from "../../text/characters.ts";
import type { Opening } from "../../text/lexicon.ts";

const MAX_CLASS_SIZE = 12;
/** Several times what the widest built-in pattern has. Classes and choices multiply them. */
const MAX_PREFIXES = 20_000;
const parser = new RegExpParser({ ecmaVersion: 2018 });

/**
 * A way that a match can begin, as far as it has been followed: its tokens so far, with a space after each one
 * that is complete. Following stops at two, or where the pattern stops spelling its words out.
 */
type Prefix = string;

/**
 * Every pair of tokens (or lone token) that a match of the pattern can start with. Assertions are passed over:
 * they only ever rule matches out, so the openings stay a superset.
 */
export function openingsOf(source: string): Opening[] {
  const settled = new Set<Prefix>();
  const pattern = parser.parsePattern(source, 0, source.length, { unicode: false });
  // A match ends at the edge of a word, which completes the last token.
  for (const prefix of followAny(pattern.alternatives, [""], settled)) settled.add(append(prefix, 0x20));
  return [...settled].map((prefix) => {
    const [first, second] = prefix.split(" ").slice(0, -1);
    if (!first) throw new Error(`A pattern must start with a word that it spells out: ${source}`);
    return second === undefined ? [first] : [first, second];
  });
}

function append(prefix: Prefix, code: number): Prefix {
  const kind = KINDS[code] as number;
  if (kind & IN_WORD) return prefix + String.fromCharCode(code);
  const closed = prefix.endsWith(" ") || (prefix === "" && kind === Kind.standalone) ? prefix : `${prefix} `;
  return kind === Kind.standalone ? `${closed}${String.fromCharCode(code)} ` : closed;
}

function withLetters(prefixes: Prefix[], letters: string): Prefix[] {
  return letters === "" ? prefixes : prefixes.map((prefix) => prefix + letters);
}

function isSettled(prefix: Prefix): boolean {
  return prefix.indexOf(" ") !== prefix.lastIndexOf(" ");
}

function followAny(
  alternatives: readonly AST.Alternative[],
  prefixes: Prefix[],
  settled: Set<Prefix>,
): Prefix[] {
  const open = alternatives.flatMap(({ elements }) => {
    let current = prefixes;
    // Letters settle nothing, so a run of them is added to the prefixes in one step.
    let letters = "";
    for (const element of elements) {
      if (current.length === 0) break;
      if (element.type === "Character" && (KINDS[element.value] as number) & IN_WORD)
        letters += String.fromCharCode(element.value);
      else {
        current = follow(element, withLetters(current, letters), settled);
        letters = "";
      }
    }
    return withLetters(current, letters);
  });
  return alternatives.length > 1 ? [...new Set(open)] : open;
}

/** Moves the prefixes past one element. Those that need go no further are put in `settled`; the rest come back. */
function follow(element: AST.Element, prefixes: Prefix[], settled: Set<Prefix>): Prefix[] {
  if (prefixes.length + settled.size > MAX_PREFIXES)
    throw new Error("A pattern must not start in so many different ways.");
  if (element.type === "Assertion") return prefixes;
  if (element.type === "Group") return followAny(element.alternatives, prefixes, settled);
  if (element.type === "Quantifier") {
    const reached = new Set(element.min === 0 ? prefixes : []);
    let current = prefixes;
    for (let count = 1; count <= element.max && current.length > 0; count++) {
      current = follow(element.element, current, settled);
      if (count >= element.min) for (const prefix of current) reached.add(prefix);
    }
    return [...reached];
  }
  const codes = codesOf(element);
  const open: Prefix[] = [];
  for (const prefix of prefixes) {
    if (codes === undefined) settled.add(prefix.slice(0, prefix.lastIndexOf(" ") + 1));
    for (const code of codes ?? []) {
      const longer = append(prefix, code);
      if (isSettled(longer)) settled.add(longer);
      else open.push(longer);
    }
  }
  return codes?.length === 1 ? open : [...new Set(open)];
}

/** The code units that an element can match, with one standing for all separators. Undefined when too many. */
function codesOf(element: AST.Element): number[] | undefined {
  if (element.type === "Character") return [element.value];
  if (element.type !== "CharacterClass" || element.negate) return undefined;
  const codes = new Set<number>();
  for (const member of element.elements) {
    if (member.type !== "Character") return undefined;
    codes.add((KINDS[member.value] as number) & (IN_WORD | Kind.standalone) ? member.value : 0x20);
  }
  return codes.size <= MAX_CLASS_SIZE ? [...codes] : undefined;
}
