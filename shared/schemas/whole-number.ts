import { z } from "zod";

/** For settings and flags, which arrive as text. The error is the cure. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodCoercedNumber {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  const error = `Use a whole number ${range}.`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}
