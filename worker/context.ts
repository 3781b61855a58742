import type { Context } from "hono";
import type { RequestIdVariables } from "hono/request-id";
import type { Mode } from "../shared/schemas/verdict.ts";
import type { ScanSettings } from "../shared/service/index.ts";
import type { Noted } from "./review/checks.ts";
import type { RawReviewSettings } from "./review/settings.ts";
import { type RawSettings, readSettings, type Settings } from "./settings.ts";

export interface Bindings extends RawSettings, RawReviewSettings {
  /** Binding it switches the review queue on. */
  REVIEW_DB?: D1Database;
  RATE_LIMITER?: RateLimit;
}

export interface Caller {
  /** What the rate limit counts by. */
  id: string;
  /** Which entry of API_KEY was sent, from 0. */
  keyIndex?: number;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: RequestIdVariables & {
    caller?: Caller;
    /** Set by a gateway hook whose body names the mode. */
    hookMode?: Mode;
    /** Joins the request's log line: verdicts, counts and ids, never the caller's text. */
    outcome?: Record<string, unknown>;
    /** What the request had checked, for the review queue. */
    checks?: Noted[];
  };
}

export type AppContext = Context<AppEnv>;

const settingsByEnv = new WeakMap<Bindings, Settings>();

export function settingsOf({ env }: AppContext): Settings {
  const settings = settingsByEnv.get(env) ?? readSettings(env);
  settingsByEnv.set(env, settings);
  return settings;
}

export function scanSettingsOf(c: AppContext): ScanSettings {
  const { MODE, THRESHOLD, DISABLED_RULES, ALLOWED_PHRASES } = settingsOf(c);
  return { mode: MODE, threshold: THRESHOLD, disabledRules: DISABLED_RULES, allowedPhrases: ALLOWED_PHRASES };
}
