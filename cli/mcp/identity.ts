import { execFileSync } from "node:child_process";
import { fingerprintOf } from "./fingerprint.ts";

export const SERVER_NAME = /^(?=.{1,64}$)[a-z0-9]+(?:[._-][a-z0-9]+)*$/i;

const MOST_LAUNCHERS = 8;
/** npx, a shell and their like stand between a client and this process, and each repeats its command line. */
const LAUNCHER = /\smcp(?:\s|$)/;

/** It comes from what the user configured. A server's own name is only a claim. */
export function defaultName(target: URL | readonly string[]): string {
  const word =
    target instanceof URL
      ? target.hostname
      : (target.find(
          (word) =>
            /^[\w@.][\w@./\\:-]*$|^\/[\w@./-]*$/.test(word) &&
            /mcp|server/i.test(word) &&
            !word.includes("://"),
        ) ??
        target[0] ??
        "");
  const parts = word.split(/[/\\]/);
  const telling = parts.findLast((part) => /mcp|server/i.test(part)) ?? parts.at(-1) ?? "";
  const slug =
    telling
      .replace(/(?<=.)@.*/, "")
      .slice(0, 40)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [...slug, fingerprintOf(target instanceof URL ? target.href : target).slice(0, 8)].join("-");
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
