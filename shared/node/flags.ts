import { InvalidArgumentError } from "commander";
import { wholeNumber } from "../schemas/whole-number.ts";

/** Commander's parser for a flag that counts something. */
export function parseCount(text: string): number {
  const { data, error } = wholeNumber(1).safeParse(text);
  if (error) throw new InvalidArgumentError(error.issues[0]?.message as string);
  return data;
}
