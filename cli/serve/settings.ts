import { loadProfiles } from "../../shared/node/profile-files.ts";
import { ProfileCatalog, profileVariables, variableFor } from "../../shared/profiles/catalog.ts";
import { wholeNumber } from "../../shared/schemas/whole-number.ts";
import { REVIEW_SETTING_NAMES, readReviewSettings } from "../../worker/review/settings.ts";
import { readSettings, SETTING_NAMES } from "../../worker/settings.ts";

export type Environment = Record<string, string | undefined>;

export interface StackSettings {
  port: number;
  /** Requests a minute for each key. There is no limit unless one is asked for. */
  rateLimit: number | undefined;
  /** Holds the review queue's database. Without it, nothing is stored. */
  reviewFolder?: string | undefined;
  /** The Worker's own settings. */
  bindings: Record<string, string>;
}

/** Throws for a bad setting, so that it stops the start and not each request. */
export function readStackSettings(env: Environment): StackSettings {
  const given = [...SETTING_NAMES, ...REVIEW_SETTING_NAMES].flatMap((name) =>
    env[name]?.trim() ? [[name, env[name]]] : [],
  );
  // The stack listens on loopback alone, where calls without a key are safe to allow.
  const bindings = { ALLOW_ANONYMOUS: "true", ...Object.fromEntries(given), ...profileBindings(env) };
  readSettings(bindings);
  const reviewFolder = env.REVIEW_DIR?.trim() || undefined;
  if (reviewFolder) readReviewSettings(bindings);
  return {
    reviewFolder,
    port: numberIn(env, "PORT", 0, 65_535) ?? 8787,
    rateLimit: numberIn(env, "RATE_LIMIT", 1, 1_000_000),
    bindings,
  };
}

/** Each profile is read here, so that a mistake in any stops the start. */
function profileBindings(env: Environment): Record<string, string> {
  const path = env.PROFILES_PATH?.trim();
  const loaded = [...(path ? loadProfiles(path) : [])].map(([name, profile]) => [
    variableFor(name),
    JSON.stringify(profile),
  ]);
  const bindings = { ...profileVariables(env), ...Object.fromEntries(loaded) };
  const catalog = new ProfileCatalog(bindings);
  for (const name of catalog.names) catalog.named(name);
  return bindings;
}

function numberIn(env: Environment, name: string, min: number, max: number): number | undefined {
  if (!env[name]?.trim()) return undefined;
  const { data, error } = wholeNumber(min, max).safeParse(env[name]);
  if (error) throw new Error(`The setting ${name} is not valid. ${error.issues[0]?.message}`);
  return data;
}
