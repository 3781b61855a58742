import { z } from "zod";
import { badSetting, keysSchema, normalized, numberWhere, type RawSettings, settingOr } from "../settings.ts";

// Apart from the other settings, because a fault in these must not fail a check.
const reviewSettingsSchema = z.object({
  REVIEW_KEY: keysSchema,
  REVIEW_RETENTION_DAYS: numberWhere(
    (value) => Number.isInteger(value) && value >= 1 && value <= 3650,
    "Use a whole number of days from 1 to 3650.",
  ).default(30),
  REVIEW_MAX_MB: numberWhere(
    (value) => value > 0 && value <= 8000,
    "Use a number of megabytes above 0 and at most 8000.",
  ).default(200),
});
export type ReviewSettings = z.output<typeof reviewSettingsSchema>;
export type RawReviewSettings = { readonly [Name in keyof ReviewSettings]?: unknown };

export const REVIEW_SETTING_NAMES = reviewSettingsSchema.keyof().options;

/** The settings of a queue that is switched on. Throws a `misconfigured` error that names the bad one. */
export function readReviewSettings(env: RawReviewSettings & RawSettings): ReviewSettings {
  const given = Object.fromEntries(REVIEW_SETTING_NAMES.map((name) => [name, normalized(env[name])]));
  const { data: settings, error } = reviewSettingsSchema.safeParse(given);
  if (error) throw badSetting(String(error.issues[0]?.path[0]), error.issues[0]?.message);
  const agentKeys: readonly string[] = settingOr(env, "API_KEY", []);
  if (settings.REVIEW_KEY.length === 0 || settings.REVIEW_KEY.some((key) => agentKeys.includes(key))) {
    throw badSetting("REVIEW_KEY", "The review queue needs a key of its own, which is not in API_KEY.");
  }
  return settings;
}
