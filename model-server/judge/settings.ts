import { z } from "zod";
import { wholeNumber } from "../../shared/schemas/whole-number.ts";

export const judgeSettingsSchema = z.object({
  JUDGE_URL: z
    .url({ protocol: /^https?$/, error: "Use an http or https URL, such as http://127.0.0.1:8080/v1." })
    .optional(),
  JUDGE_MODEL: z.string().optional(),
  JUDGE_API_KEY: z.string().optional(),
  JUDGE_TIMEOUT_MS: wholeNumber(1, 3_600_000).default(10_000),
  JUDGE_CONCURRENCY: wholeNumber(1, 256).default(4),
  JUDGE_QUESTIONS_PER_RUN: wholeNumber(1, 64).default(8),
  JUDGE_CACHE_ENTRIES: wholeNumber(0, 1_000_000).default(10_000),
});
export type JudgeSettings = z.output<typeof judgeSettingsSchema>;
