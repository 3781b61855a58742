import { BlockList, isIP } from "node:net";
import { availableParallelism } from "node:os";
import { z } from "zod";
import { wholeNumber } from "../shared/schemas/whole-number.ts";
import { BACKEND_NAMES } from "./backends/backend.ts";
import { PRECISIONS } from "./encoder/catalog.ts";
import { judgeSettingsSchema } from "./judge/settings.ts";
import { LOG_LEVELS } from "./observability/log.ts";

export type Environment = Record<string, string | undefined>;

const LONGEST_TIMER_MS = 2 ** 31 - 1;
// Each thread holds its own copy of the model, so a large machine has to ask for more.
const MOST_DEFAULT_THREADS = 4;

function oneOf<const Values extends readonly string[]>(values: Values) {
  return z.enum(values, { error: `Use one of ${values.join(", ")}.` });
}

const settingsSchema = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(8788),
  MODEL_SERVER_TOKEN: z
    .string()
    .default("")
    .transform((list) => list.split(",").flatMap((token) => token.trim() || [])),
  MODEL_DIR: z.string().optional(),
  ENCODER_DIR: z.string().optional(),
  ENCODER_PRECISION: oneOf(PRECISIONS).optional(),
  HF_ENDPOINT: z.url({ protocol: /^https?$/, error: "Use an http or https URL." }).optional(),
  XDG_CACHE_HOME: z.string().optional(),
  BACKEND: oneOf(["auto", ...BACKEND_NAMES]).default("auto"),
  INFERENCE_THREADS: wholeNumber(1, 256).default(() =>
    Math.min(availableParallelism(), MOST_DEFAULT_THREADS),
  ),
  MAX_REQUESTS: wholeNumber(1, 100_000).default(64),
  EMBEDDING_CACHE_MB: wholeNumber(0, 65_536).default(48),
  THREAD_TIMEOUT_MS: wholeNumber(1, LONGEST_TIMER_MS).default(60_000),
  SHUTDOWN_TIMEOUT_MS: wholeNumber(0, LONGEST_TIMER_MS).default(30_000),
  LOG_LEVEL: oneOf(LOG_LEVELS).default("info"),
  ...judgeSettingsSchema.shape,
});
export type Settings = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host === "localhost" || loopback.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}

/** A blank setting counts as unset, as container tools often pass one. */
export function parseSettings<Schema extends z.ZodObject>(
  schema: Schema,
  env: Environment,
): z.output<Schema> {
  const names = Object.keys(schema.shape);
  const given = Object.fromEntries(names.map((name) => [name, env[name]?.trim() || undefined]));
  const { data: settings, error } = schema.safeParse(given);
  if (error) {
    const name = String(error.issues[0]?.path[0]);
    throw new Error(`${name} cannot be ${JSON.stringify(given[name])}. ${error.issues[0]?.message}`);
  }
  return settings;
}

export function readSettings(env: Environment): Settings {
  const settings = parseSettings(settingsSchema, env);
  if (settings.MODEL_SERVER_TOKEN.length === 0 && !isLoopback(settings.HOST)) {
    throw new Error(
      `The model server will not listen on ${settings.HOST} without a token. ` +
        "Set MODEL_SERVER_TOKEN, or set HOST to 127.0.0.1.",
    );
  }
  return settings;
}
