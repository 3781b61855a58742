import { z } from "zod";
import { parseOrUndefined } from "../shared/json/parse.ts";
import { isRuleId } from "../shared/scan/index.ts";
import { ApiError } from "../shared/schemas/errors.ts";
import { modeSchema } from "../shared/schemas/verdict.ts";

export const LOG_LEVELS = ["info", "warn", "error", "silent"] as const;

const LONGEST_TIMEOUT_MS = 3_600_000;

/** A dashboard variable is text or JSON, so a list may come as an array, as its JSON, or with separators. */
function listOf(separator: RegExp) {
  const toArray = (value: unknown): unknown => {
    if (typeof value !== "string") return value;
    if (!/^\[\s*["\]]/.test(value)) return value.split(separator);
    return parseOrUndefined(value) ?? null;
  };
  const error = "Use a plain list, or a JSON array of strings.";
  return z
    .preprocess(toArray, z.array(z.string({ error }), { error }))
    .transform((entries) => entries.map((entry) => entry.trim()).filter((entry) => entry !== ""));
}

export function numberWhere(isValid: (value: number) => boolean, error: string) {
  return z.coerce.number({ error }).refine(isValid, { error });
}

const headerValue = z
  .string({ error: "Use text." })
  .regex(/^[\x20-\x7e]+$/, "Use printable ASCII only, since it is sent in a header.");

export const keysSchema = listOf(/,/)
  .pipe(z.array(headerValue).min(1, "Give one key, or several with commas between."))
  .default([]);

const ruleIds = listOf(/[\s,]+/).superRefine((ids, context) => {
  const unknown = ids.find((id) => !isRuleId(id));
  if (unknown) context.addIssue(`No rule has the id "${unknown}". docs/rules.md lists the ids.`);
});

const settingsSchema = z.object({
  API_KEY: keysSchema,
  ALLOW_ANONYMOUS: z.stringbool({ error: "Use true or false." }).default(false),
  MODE: z.enum(modeSchema.options, { error: "Use observe or enforce." }).default("observe"),
  THRESHOLD: numberWhere(
    (value) => value > 0 && value <= 1,
    "Use a number above 0 and at most 1, such as 0.5.",
  ).optional(),
  DISABLED_RULES: ruleIds.optional(),
  ALLOWED_PHRASES: listOf(/\n/).optional(),
  MODEL_SERVER_URL: z
    .url({ protocol: /^https?$/, error: "Use an http or https URL, such as https://model.example.com." })
    .optional(),
  MODEL_SERVER_TOKEN: headerValue.optional(),
  MODEL_TIMEOUT_MS: numberWhere(
    (value) => value >= 1 && value <= LONGEST_TIMEOUT_MS,
    `Use a number of milliseconds from 1 to ${LONGEST_TIMEOUT_MS}.`,
  ).default(30_000),
  CF_ACCESS_CLIENT_ID: headerValue.optional(),
  CF_ACCESS_CLIENT_SECRET: headerValue.optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, { error: `Use one of ${LOG_LEVELS.join(", ")}.` }).default("info"),
});
export type Settings = z.output<typeof settingsSchema>;
export type RawSettings = { readonly [Name in keyof Settings]?: unknown };

export const SETTING_NAMES = settingsSchema.keyof().options;

/** Throws a `misconfigured` error that names the bad setting. It never quotes a secret. */
export function readSettings(env: RawSettings): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, normalized(env[name])]));
  const { data: settings, error } = settingsSchema.safeParse(given);
  if (error) throw badSetting(String(error.issues[0]?.path[0]), error.issues[0]?.message);
  if (!settings.CF_ACCESS_CLIENT_ID !== !settings.CF_ACCESS_CLIENT_SECRET) {
    throw badSetting("CF_ACCESS_CLIENT_ID", "Set it together with CF_ACCESS_CLIENT_SECRET, or set neither.");
  }
  return settings;
}

/** A blank setting counts as unset. */
export function normalized(value: unknown): unknown {
  if (value === undefined || value === null) return undefined;
  return typeof value === "object" ? value : String(value).trim() || undefined;
}

export function badSetting(name: string, cure = ""): ApiError {
  return new ApiError("misconfigured", `The setting ${name} is not valid. ${cure}`);
}

/** Reads one setting even when another is bad, for the code that has to report that. */
export function settingOr<Name extends keyof Settings, const Fallback>(
  env: RawSettings,
  name: Name,
  fallback: Fallback,
): Settings[Name] | Fallback {
  const { success, data } = settingsSchema.shape[name].safeParse(normalized(env[name]));
  return success ? (data as Settings[Name]) : fallback;
}
