import { z } from "zod";
import { findingSchema, sourceSchema } from "./finding.ts";
import { analysisSchema, trajectorySchema } from "./trajectory.ts";
import { indexSchema, warningSchema } from "./verdict.ts";

/** The Worker's side of the model server. `analyze` takes an `AnalysisRequest` and answers an `Analysis`. */
export const MODEL_SERVER_ROUTES = {
  analyze: "/v1/analyze",
  analyzeBatch: "/v1/analyze-batch",
  deepScan: "/v1/deep-scan",
  health: "/health",
} as const;

export const modelHealthSchema = z.object({
  status: z.literal("ok"),
  model: z.enum(["ready", "loading", "unavailable"]),
});
export type ModelHealth = z.infer<typeof modelHealthSchema>;

/** `trusted` lists the steps whose results the operator vouches for. They are never blamed. */
export const analysisRequestSchema = trajectorySchema.safeExtend({
  trusted: z.array(indexSchema).optional(),
});
export type AnalysisRequest = z.infer<typeof analysisRequestSchema>;

export const analysisBatchRequestSchema = z.object({ runs: z.array(analysisRequestSchema) });
export const analysisBatchResponseSchema = z.object({ results: z.array(analysisSchema) });

/** `field` is the key under which a JSON value holds the text, and `task` is what its reader was asked to do. */
export const deepScanRequestSchema = z.object({
  items: z.array(
    z.object({
      text: z.string(),
      source: sourceSchema,
      field: z.string().optional(),
      task: z.string().optional(),
    }),
  ),
});
export type DeepScanRequest = z.infer<typeof deepScanRequestSchema>;

/** Findings have UTF-16 offsets, and score 0.5 or more where the model would flag them. */
export const deepScanResultSchema = z.object({
  findings: z.array(findingSchema),
  warnings: z.array(warningSchema),
});
export type DeepScanResult = z.infer<typeof deepScanResultSchema>;

export const deepScanResponseSchema = z.object({ results: z.array(deepScanResultSchema) });
export type DeepScanResponse = z.infer<typeof deepScanResponseSchema>;
