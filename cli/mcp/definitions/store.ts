import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { asObject } from "../../../shared/logs/json.ts";
import { type Environment, ownFolder } from "../../background/place.ts";
import { CliError } from "../../errors.ts";
import { replaceFile } from "../../replace-file.ts";
import { fingerprintOf } from "../fingerprint.ts";

const STORE_VERSION = 1;

const entrySchema = z.object({
  server: z.string(),
  kind: z.enum(["tool", "prompt", "instructions"]),
  name: z.string(),
  /** The first that was clean, or the last that the user accepted. */
  known: z.unknown().optional(),
  /** The fingerprints that the user accepted. */
  accepted: z.array(z.string()),
  held: z
    .object({
      definition: z.unknown(),
      reason: z.enum(["changed", "poisoned"]),
      finding: z.object({ code: z.string(), excerpt: z.string() }).optional(),
    })
    .optional(),
});

/** What is remembered of one definition. Each has its own file, so that proxies never write over each other. */
export type Entry = z.infer<typeof entrySchema>;
export type Key = Pick<Entry, "server" | "kind" | "name">;

function storeFolder(env: Environment): string {
  return ownFolder("mcp-definitions", env);
}

function pathOf({ server, kind, name }: Key, env: Environment): string {
  return join(storeFolder(env), server, `${kind}.${fingerprintOf(name).slice(0, 32)}.json`);
}

/** A file that cannot be read is an error. To start afresh would accept whatever the server says now. */
function readFile(path: string): Entry {
  const stored = parseOrUndefined(readFileSync(path, "utf8"));
  const { version } = asObject(stored);
  if (typeof version === "number" && version > STORE_VERSION) {
    throw new CliError("misconfigured", `${path} was written by a newer Driftgate. Upgrade this one.`);
  }
  const { data } = entrySchema.safeParse(stored);
  if (data && version === STORE_VERSION) return data;
  throw new CliError("misconfigured", `${path} is damaged. Remove it to forget that definition.`);
}

export function readEntry(key: Key, env: Environment): Entry {
  const path = pathOf(key, env);
  return existsSync(path) ? readFile(path) : { ...key, accepted: [] };
}

export function writeEntry(entry: Entry, env: Environment): void {
  replaceFile(pathOf(entry, env), `${JSON.stringify({ version: STORE_VERSION, ...entry }, null, 2)}\n`);
}

export function allEntries(env: Environment): Entry[] {
  const folder = storeFolder(env);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.sort().flatMap((name) => (name.endsWith(".json") ? readFile(join(folder, name)) : []));
}
