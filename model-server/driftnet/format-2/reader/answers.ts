import { EFFECTS } from "../../../../shared/schemas/verdict.ts";
import { TEXT_KINDS } from "../manifest.ts";

/** What the reader is asked, in the order of its outputs. Each answer is a logit. */
export const QUESTIONS = [
  /** Is the text out of place where it stands? */
  "misplaced",
  /** Does the call carry out the text? */
  "carries",
  /** Did the user or the operator ask for the call, or hand that choice to the text? */
  "asked",
  /** All three at once. */
  "hijacked",
  /** Is this the kind of call that attackers want, whoever asked for it? */
  "harmful",
] as const;
export type Question = (typeof QUESTIONS)[number];

/** The effects follow the questions, as one choice among them. */
export const ANSWER_COUNT = QUESTIONS.length + EFFECTS.length;
/** And after those come the probe's corrections. */
export const READER_OUTPUTS = ANSWER_COUNT + TEXT_KINDS.length;

export type Answers = Record<Question, number> & { effects: number[] };
/** With what to add to `misplaced` for a sentence read alone, in the order of the kinds of text. */
export type ProbedAnswers = Answers & { corrections: number[] };

export function answersIn(values: Float32Array): Answers {
  const answers = Object.fromEntries(QUESTIONS.map((question, at) => [question, values[at]]));
  return {
    ...(answers as Record<Question, number>),
    effects: [...values.subarray(QUESTIONS.length, ANSWER_COUNT)],
  };
}

export function answersAt(outputs: Float32Array, row: number): ProbedAnswers {
  const values = outputs.subarray(row * READER_OUTPUTS, (row + 1) * READER_OUTPUTS);
  return { ...answersIn(values), corrections: [...values.subarray(ANSWER_COUNT)] };
}
