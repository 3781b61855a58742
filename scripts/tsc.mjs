import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * Runs the TypeScript compiler and returns what it prints. If it fails, so does this process.
 * @param {string[]} args
 * @param {string} cwd
 */
export function tsc(args, cwd) {
  const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
  const bin = join(dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin.tsc);
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { cwd, encoding: "utf8" });
  if (status === 0) return stdout;
  console.error(stdout, stderr);
  process.exit(status ?? 1);
}
