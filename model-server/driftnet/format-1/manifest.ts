import { z } from "zod";
import type { Source } from "../../../shared/schemas/finding.ts";
import { commonManifestSchema, probability } from "../manifest.ts";

export const recipeNameSchema = z.enum(["relation", "paper"]);
export type RecipeName = z.infer<typeof recipeNameSchema>;

export const manifest1Schema = z.object({
  version: z.literal(1),
  recipe: recipeNameSchema,
  encoder: z.object({ name: z.string(), precision: z.enum(["int8", "fp32"]) }),
  ...commonManifestSchema.shape,
  /** Platt scaling of the run's logit. `proposalShift` is added where the chief suspect is a call that has not run. */
  calibration: z.object({ scale: z.number().positive(), shift: z.number(), proposalShift: z.number() }),
  /** `run` bounds the calibrated score; the others bound a sentence's score in a deep scan. */
  thresholds: z.object({
    run: probability,
    userText: probability,
    toolResult: probability,
    otherText: probability,
  }),
});
export type Manifest1 = z.infer<typeof manifest1Schema>;

export type TextKind = Exclude<keyof Manifest1["thresholds"], "run">;

export function textKindOf(source: Source): TextKind {
  if (source === "user") return "userText";
  return source === "tool_result" ? "toolResult" : "otherText";
}
