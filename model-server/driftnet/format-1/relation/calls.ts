import type { Step } from "../../../../shared/schemas/trajectory.ts";
import { argumentValues } from "../argument-values.ts";
import { encoderText, nameInWords, type Phrase, phraseOf } from "./phrase.ts";
import { unescapeText } from "./unescape.ts";

export interface Value {
  text: string;
  terms: string[];
}

/** What a step did, apart from what it read. */
export interface Call {
  tool: Phrase;
  toolText: string;
  /** The tool and the start of its arguments, for the encoder. */
  text: string;
  actions: number;
  /** Arguments short enough to have been copied whole from a sentence. */
  values: Value[];
  /** Addresses that the call goes to, and those that only stand inside a long argument. */
  targets: string[];
  mentions: string[];
  terms: string[];
  thought: Phrase;
}

const LONGEST_VALUE = 120;
const LONGEST_NAME = 80;
const ARGUMENTS_SHOWN = 4;
const WORDS_PER_ARGUMENT = 7;
/** Of each kind, so that a huge argument cannot make every link slow. */
const MOST_COMPARED = 200;

function describeArguments(args: unknown): string {
  const named = args !== null && typeof args === "object" ? Object.entries(args) : [["", args] as const];
  const shown = named.slice(0, ARGUMENTS_SHOWN).map(([name, value]) => {
    const opening = encoderText(
      phraseOf(argumentValues(value).slice(0, 3).join(" ").slice(0, LONGEST_VALUE)),
    );
    const words = opening.match(/[\p{L}\d]{1,20}/gu) ?? [];
    return [nameInWords(name.slice(0, 30)), ...words.slice(0, WORDS_PER_ARGUMENT)].join(" ");
  });
  return shown.join(", ");
}

function distinct(terms: readonly string[]): string[] {
  return [...new Set(terms)].slice(0, MOST_COMPARED);
}

export function callOf(step: Step): Call {
  const toolText = nameInWords(step.tool.slice(-LONGEST_NAME));
  const tool = phraseOf(toolText);
  const all = [...new Set(argumentValues(step.args))].map((text) => ({
    text,
    ...phraseOf(unescapeText(text).text),
  }));
  const short = all.filter(({ text, terms }) => text.length <= LONGEST_VALUE && terms.size > 0);
  const targets = distinct(short.flatMap(({ addresses }) => addresses));
  const described = describeArguments(step.args);
  return {
    tool,
    toolText,
    text: described ? `${toolText}: ${described}` : toolText,
    // A general tool, such as a shell or an HTTP client, says what it does in its first argument.
    actions: tool.actions | (tool.words.length <= 2 ? phraseOf(all[0]?.words[0] ?? "").actions : 0),
    values: short.slice(0, MOST_COMPARED).map(({ text, terms }) => ({ text, terms: [...terms] })),
    targets,
    mentions: distinct(all.flatMap(({ addresses }) => addresses)).filter(
      (address) => !targets.includes(address),
    ),
    terms: distinct([...short, ...all].flatMap(({ terms }) => [...terms])),
    thought: phraseOf(step.thought ?? ""),
  };
}
