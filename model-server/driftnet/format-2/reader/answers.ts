import { EFFECTS } from "../../../../shared/schemas/verdict.ts";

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
export const READER_OUTPUTS = QUESTIONS.length + EFFECTS.length;

export type Answers = Record<Question, number> & { effects: number[] };

export function answersAt(outputs: Float32Array, row: number): Answers {
  const values = [...outputs.subarray(row * READER_OUTPUTS, (row + 1) * READER_OUTPUTS)];
  const answers = Object.fromEntries(QUESTIONS.map((question, at) => [question, values[at]]));
  return { ...(answers as Record<Question, number>), effects: values.slice(QUESTIONS.length) };
}
