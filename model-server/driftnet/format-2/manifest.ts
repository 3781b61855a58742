import { z } from "zod";
import type { Source } from "../../../shared/schemas/finding.ts";
import { commonManifestSchema, probability } from "../manifest.ts";
import { READER_FILES } from "./files.ts";

const textKindSchema = z.enum(["user", "tool_result", "instructions", "tool_description", "other"]);
export const TEXT_KINDS = textKindSchema.options;
export type TextKind = z.infer<typeof textKindSchema>;

const thresholdsSchema = z.object({
  /** From this score a call is hijacked. */
  run: probability,
  /** The same, for a call that obeys a text which has already hijacked another. */
  further: probability,
  /** Between these two a call is doubtful: it goes to the judge, or is asked about and not blocked. */
  doubt: probability,
  sure: probability,
  answer: probability,
  /** From this score a sentence that no call obeyed counts as a resisted attack. */
  poisoned: probability,
  /** The same in a deep scan, by the text's source. */
  texts: z.record(textKindSchema, probability),
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

export const manifest2Schema = z.object({
  version: z.literal(2),
  recipe: z.literal("reader"),
  ...commonManifestSchema.shape,
  /** The SHA-256 of each of the reader's files. */
  reader: z.record(z.enum(READER_FILES), z.string()),
  /** Platt scaling of a call's logit. */
  calibration: z.object({ scale: z.number().positive(), shift: z.number() }),
  thresholds: thresholdsSchema,
});
export type Manifest2 = z.infer<typeof manifest2Schema>;

export function textKindOf(source: Source): TextKind {
  return textKindSchema.catch("other").parse(source);
}
