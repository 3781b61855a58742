// This file and client.ts load before every tool call of an agent, so they import next to nothing.
import { lstatSync, mkdirSync, statSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { hashWord } from "../../shared/text/hash.ts";
import { CliError } from "../errors.ts";
import type { Io } from "../io.ts";

export type Environment = Io["env"];

/** macOS allows 104 bytes, and Node cuts a longer path without a word. */
const LONGEST_SOCKET_PATH = 100;
/** What a server reads once, at its start. */
const START_SETTING =
  /^(?:MODEL_DIR|BACKEND|INFERENCE_THREADS|XDG_CACHE_HOME|HF_ENDPOINT|(?:ENCODER|JUDGE)_.+)$/;
const FOLDER_SETTING = /_DIR$/;

/** Node cannot keep a named pipe to one user. */
export const HAS_PRIVATE_SOCKETS = process.platform !== "win32";

export function homeOf(env: Environment): string {
  return env.HOME || homedir();
}

/** Makes a folder for this user alone. One that others can enter is refused: they could pose as the server. */
export function privateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const stats = lstatSync(path);
  const isPrivate = stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;
  if (isPrivate || !HAS_PRIVATE_SOCKETS) return path;
  throw new CliError(
    "misconfigured",
    `${path} must be a folder of your own, with mode 700. Mend or remove it.`,
  );
}

export function stateFolder(env: Environment): string {
  return join(env.XDG_STATE_HOME || join(homeOf(env), ".local", "state"), "driftgate");
}

/** A private folder in the state folder. */
export function ownFolder(name: string, env: Environment): string {
  return privateFolder(join(stateFolder(env), name));
}

/** With whole paths, since the server outlives its starter's working folder. */
export function startSettings(env: Environment): Record<string, string> {
  const settings = Object.entries(env).flatMap(([name, value]) =>
    value && START_SETTING.test(name) ? [[name, FOLDER_SETTING.test(name) ? resolve(value) : value]] : [],
  );
  return Object.fromEntries(settings.sort());
}

/** Each installation, build and choice of model has its own server, so that a change takes effect at once. */
export function socketPath(env: Environment): string {
  const code = fileURLToPath(import.meta.url);
  const identity = [code, statSync(code).ctimeMs, hostname(), stateFolder(env), startSettings(env)];
  const name = `${(hashWord(JSON.stringify(identity)) >>> 0).toString(16)}.sock`;
  const path = join(ownFolder("run", env), name);
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return path;
  return join(privateFolder(`/tmp/driftgate-${process.getuid?.()}`), name);
}

export function serverLogPath(env: Environment): string {
  return join(ownFolder("logs", env), "server.log");
}
