import { execFileSync } from "node:child_process";
import { fingerprintOf } from "./fingerprint.ts";

export const SERVER_NAME = /^(?=.{1,64}$)[a-z0-9]+(?:[._-][a-z0-9]+)*$/i;

const MOST_LAUNCHERS = 8;
/** npx, a shell and their like stand between a client and this process, and each repeats its command line. */
const LAUNCHER = /\smcp(?:\s|$)/;

/** The part of a command that names its package or script, or else its program. */
function stemOf(command: readonly string[]): string {
  const partsOf = (word: string) => word.split(/[/\\]/);
  // A flag or an address may hold a secret.
  const parts = command
    .filter((word) => !/^-|[=\s]|:\/\//.test(word))
    .flatMap((word) => partsOf(word).reverse());
  const stem = parts.find((part) => /mcp|server/i.test(part)) ?? partsOf(command[0] ?? "").at(-1) ?? "";
  return stem.replace(/(?<=.)@.*/, "");
}

/** It comes from what the user configured. A server's own name is only a claim. */
export function defaultName(target: URL | readonly string[]): string {
  const [stem, whole] = target instanceof URL ? [target.hostname, target.href] : [stemOf(target), target];
  const words =
    stem
      .slice(0, 40)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [...words, fingerprintOf(whole).slice(0, 8)].join("-");
}

function processAt(pid: number): { parent: number; started: string; command: string } | undefined {
  try {
    const line = execFileSync("ps", ["-ww", "-o", "ppid=,lstart=,args=", "-p", String(pid)], {
      encoding: "utf8",
      env: { PATH: `${process.env.PATH}:/bin:/usr/bin`, LC_ALL: "C", TZ: "UTC" },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [, parent, started = "", command = ""] = /^\s*(\d+)\s+((?:\S+\s+){4}\d+)\s(.*)/s.exec(line) ?? [];
    return parent ? { parent: Number(parent), started, command } : undefined;
  } catch {
    return undefined;
  }
}

/** Names the client's process, which is what the proxies of one client have in common. */
export function clientSession(): string {
  let pid = process.ppid;
  let found = processAt(pid);
  for (
    let hops = 0;
    found && found.parent > 1 && LAUNCHER.test(found.command) && hops < MOST_LAUNCHERS;
    hops++
  ) {
    pid = found.parent;
    found = processAt(pid);
  }
  return `process ${pid}${found ? ` of ${found.started}` : ""}`;
}
