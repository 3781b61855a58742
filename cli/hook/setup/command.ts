import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Moment } from "../agents/agent.ts";
import { type AgentName, type HookFlags, quickSettings } from "../settings.ts";

const IS_WINDOWS = process.platform === "win32";
const WORD = /(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g;
const QUOTING = /'([^']*)'|"([^"]*)"|\\(')/g;

export interface HookCommand extends HookFlags {
  /** What starts Driftgate, as the shell reads it. */
  launcher: string;
}

function quoted(word: string): string {
  if (/^[\w@+:./-]+$/.test(word)) return word;
  return IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** By whole paths: an editor's PATH is not the shell's, and npx costs a second for each call. */
export function ownLauncher(): string {
  const extension = extname(import.meta.url);
  const main = fileURLToPath(new URL(`../../main${extension}`, import.meta.url));
  const loader =
    extension === ".ts"
      ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
      : [];
  return [process.execPath, ...loader, main].map(quoted).join(" ");
}

/** The ending covers a Driftgate that cannot start: 2 blocks in every agent, and 1 in none. */
export function writeCommand(agent: AgentName, hook: HookCommand, moment: Moment): string {
  const { launcher, mode = "observe", profile, timeout } = hook;
  const flags = Object.entries({ mode, profile, timeout }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, quoted(String(value))],
  );
  const ending = IS_WINDOWS ? [] : [`|| exit ${mode === "enforce" && moment !== "prompt" ? 2 : 1}`];
  return [launcher, "hook", agent, ...flags, ...ending].join(" ");
}

/** Undefined for another program's hook. */
export function readCommand(agent: AgentName, command: unknown): HookCommand | undefined {
  const ours = String.raw`^(.*(?:\bdriftgate(?:@\S+|\.cmd)?|cli[/\\]main\.[jt]s)['"]?) hook ${agent}(?= |$)(.*)`;
  const [, launcher, rest = ""] = (typeof command === "string" && RegExp(ours).exec(command)) || [];
  if (!launcher) return undefined;
  const words = Array.from(rest.replace(/\|\| exit \d$/, "").matchAll(WORD), ([word]) =>
    word.replace(QUOTING, "$1$2$3"),
  );
  const { mode, profile, timeout } = quickSettings(["hook", agent, ...words]) ?? {};
  return { launcher, mode, profile, timeout };
}
