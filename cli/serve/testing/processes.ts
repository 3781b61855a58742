import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { vi } from "vitest";
import type { Environment } from "../settings.ts";
import { PATIENCE } from "./servers.ts";

/** A file that `.ci/install-tools` has installed. */
export function toolPath(path: string): string {
  const file = resolve(process.env.TOOLS_DIR ?? ".cache/tools", path);
  if (!existsSync(file)) throw new Error(`${file} is missing. Run .ci/install-tools.`);
  return file;
}

/** Starts a program, and keeps what it prints. */
export function launch(command: string, args: string[], env: Environment = {}, cwd?: string) {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    cwd,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  // `close` waits for the pipes, and so for every process that inherited them.
  const ended = once(child, "close").then(([code]) => code as number | null);
  return {
    pid: child.pid,
    output: () => output,
    ended,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
    /** Waits for `pattern` in the output, and fails with the output if the program ends first. */
    async printed(pattern: RegExp): Promise<RegExpExecArray> {
      await Promise.race([ended, vi.waitUntil(() => pattern.test(output), PATIENCE).catch(() => {})]);
      const match = pattern.exec(output);
      if (!match) throw new Error(`${command} did not print ${pattern}:\n${output}`);
      return match;
    },
  };
}
