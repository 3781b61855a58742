import { messageOf } from "../../message-of.ts";
import { worstCaseSteps } from "../patterns/cost.ts";
import { openingsOf } from "../patterns/openings.ts";
import { expand, splitGuard, words } from "../patterns/syntax.ts";

/** Stands for `words(n)`, which a settings file cannot call. It takes the space after it along. */
const SOME_WORDS = /\{words:([1-9])\} ?/g;
/** Folding would turn \S into \s without a word. */
const CAPITAL_ESCAPE = /\\[A-Z]/;
const MAX_STEPS = 20_000;

/** A user's phrase in the notation of the built-in rules. */
export function toNotation(phrase: string): string {
  return phrase.replace(SOME_WORDS, (_, count) => words(Number(count)));
}

/** Why a user's phrase cannot be used, if it cannot. */
export function faultOf(phrase: string): string | undefined {
  const capital = CAPITAL_ESCAPE.exec(phrase.replaceAll("\\\\", ""))?.[0];
  if (capital) return `A phrase is read in lower case, so ${capital} cannot work. Use a class, such as [^ ].`;
  if (phrase.replace(SOME_WORDS, "").includes("{words"))
    return "Write a gap as {words:3}, with a number from 1 to 9.";
  try {
    // A word ends at a space in only one way, which the estimate could not tell from its expansion.
    const steps = worstCaseSteps(expand(phrase.replace(SOME_WORDS, "(.{48}){0,$1}")));
    if (steps > MAX_STEPS)
      return "It can match in too many ways to be fast. Shorten its repetitions, or split it into several phrases.";
    openingsOf(splitGuard(expand(toNotation(phrase))).body);
  } catch (error) {
    // Both errors quote the expanded source, which is ours and would only confuse.
    const [cause = "", ...details] = messageOf(error).split(": ");
    if (error instanceof SyntaxError) return `${cause}: ${details.at(-1)}`;
    return details.length > 0 ? `${cause}.` : cause;
  }
  return undefined;
}
