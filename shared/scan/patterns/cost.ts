import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Upper bounds for one try of a part of a pattern, on any text. */
interface Cost {
  /** How often it can match at one position. What follows it is tried once for each. */
  ways: number;
  steps: number;
}

const ONE_STEP: Cost = { ways: 1, steps: 1 };
/** A repetition beyond this costs too much whatever it repeats. */
const MAX_COUNT = 1000;

/**
 * The most steps that a backtracking engine can spend on one try of a pattern. A bound on each repetition makes
 * a pattern linear in the text, but `(a|a){0,40}` shows that the factor needs a bound too.
 */
export function worstCaseSteps(source: string): number {
  const parser = new RegExpParser({ ecmaVersion: 2018 });
  return ofChoice(parser.parsePattern(source, 0, source.length, { unicode: false }).alternatives, false)
    .steps;
}

function ofChoice(alternatives: readonly AST.Alternative[], backwards: boolean): Cost {
  const branches = alternatives.map(({ elements }) => {
    const inOrder = backwards ? elements.toReversed() : elements;
    return { lead: leadingLetters(inOrder), ...ofSequence(inOrder, backwards) };
  });
  // Two branches can both match only where the letters of one begin those of the other.
  const waysWith = (lead: string) =>
    branches.reduce((sum, other) => sum + (lead.startsWith(other.lead) ? other.ways : 0), 0);
  return {
    ways: Math.max(...branches.map(({ lead }) => waysWith(lead))),
    steps: branches.reduce((sum, { steps }) => sum + steps, 1),
  };
}

function leadingLetters(elements: readonly AST.Element[]): string {
  let letters = "";
  for (const element of elements) {
    if (element.type !== "Character") break;
    letters += String.fromCharCode(element.value);
  }
  return letters;
}

function ofSequence(elements: readonly AST.Element[], backwards: boolean): Cost {
  const total = { ways: 1, steps: 0 };
  for (const element of elements) {
    const { ways, steps } = ofElement(element, backwards);
    total.steps += total.ways * steps;
    total.ways *= ways;
  }
  return total;
}

function ofElement(element: AST.Element, backwards: boolean): Cost {
  switch (element.type) {
    case "Group":
    case "CapturingGroup":
      return ofChoice(element.alternatives, backwards);
    case "Quantifier":
      return ofRepetition(element, ofElement(element.element, backwards));
    case "Assertion":
      if (!("alternatives" in element)) return ONE_STEP;
      return { ways: 1, steps: ofChoice(element.alternatives, element.kind === "lookbehind").steps };
    case "Backreference":
      throw new Error(`It refers back to a group with ${element.raw}. Spell the words out again.`);
    default:
      return ONE_STEP;
  }
}

function ofRepetition({ min, max, raw }: AST.Quantifier, one: Cost): Cost {
  if (max > MAX_COUNT) throw new Error(`The repetition ${raw} needs a small upper bound, such as {1,20}.`);
  const total = { ways: min === 0 ? 1 : 0, steps: 1 };
  for (let count = 1, reached = 1; count <= max; count++) {
    total.steps += reached * one.steps;
    reached *= one.ways;
    if (count >= min) total.ways += reached;
  }
  return total;
}
