import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fingerprintOf } from "../../cli/mcp/fingerprint.ts";
import { filesUnder } from "../../shared/node/walk.ts";
import type { Checkout, Pin } from "./dataset.ts";

/** Files come byte for byte, and a link in a repository cannot lead to a file of this machine. */
const SETTINGS = ["core.autocrlf=false", "core.symlinks=false"].flatMap((setting) => ["-c", setting]);

function download({ repository, commit, paths }: Pin, host: string, folder: string): void {
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-C", folder, ...SETTINGS, ...args], {
      stdio: "pipe",
      env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
    });
  try {
    git("init");
    git("remote", "add", "origin", `${host}/${repository}`);
    git("sparse-checkout", "set", "--no-cone", ...paths);
    git("fetch", "--depth=1", "--filter=blob:none", "origin", commit);
    git("checkout", "--detach", commit);
  } catch (cause) {
    const { stderr, message } = cause as Error & { stderr?: Buffer };
    throw new Error(
      `Git could not fetch ${repository} at ${commit}: ${stderr?.toString().trim() || message}`,
      {
        cause,
      },
    );
  }
  rmSync(join(folder, ".git"), { recursive: true });
}

/** Downloads a pin's files, unless the cache has them. An interrupted download starts again. */
export function checkOut(pin: Pin, host: string, cache: string): Checkout {
  const folder = join(cache, fingerprintOf(pin).slice(0, 16));
  if (!existsSync(folder)) {
    const unfinished = `${folder}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { recursive: true });
    download(pin, host, unfinished);
    renameSync(unfinished, folder);
  }
  const files = filesUnder(folder).map((path) => relative(folder, path).replaceAll(sep, "/"));
  if (files.length === 0)
    throw new Error(`${pin.repository} has none of ${pin.paths.join(", ")} at ${pin.commit}.`);
  const bytes = (path: string): Buffer => readFileSync(join(folder, path));
  return { files: files.sort(), bytes, text: (path) => bytes(path).toString() };
}
