import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { decodeText } from "../shared/files/decode.ts";
import { isFolder, statsOf } from "../shared/node/walk.ts";
import type { Selection } from "./inputs.ts";
import { foldersAbove, isWithin, portablePath, projectOf } from "./paths.ts";

export interface SelectionFlags {
  exclude?: string[];
  gitignore?: boolean;
}

const EXCLUDED = "It matches --exclude.";
const IGNORED = "It is in .gitignore. Pass --no-gitignore to read it.";

export function selectionOf({ exclude = [], gitignore = false }: SelectionFlags): Selection {
  const excluded = patternsOf(exclude.map((pattern) => pattern.replace(/^\.\//, "/")));
  return (named) => {
    const root = resolve(named);
    const isIgnored = gitignore && isFolder(root) ? gitignoreUnder(root) : undefined;
    return (given) => {
      const path = resolve(given);
      const bases = exclude.length > 0 ? [root, resolve()] : [];
      if (bases.some((base) => verdictOf(excluded, base, path))) return EXCLUDED;
      return path !== root && isIgnored?.(path) ? IGNORED : undefined;
    };
  };
}

function patternsOf(lines: string | string[]): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
}

/** True if the patterns of `base` leave a path out, false if they take it back, and undefined if neither. */
function verdictOf(patterns: Ignore, base: string, path: string): boolean | undefined {
  if (path === base || !isWithin(base, path)) return undefined;
  const { ignored, unignored } = patterns.test(portablePath(base, path) + (isFolder(path) ? "/" : ""));
  return ignored || unignored ? ignored : undefined;
}

/** As in git, the nearest .gitignore decides, and none hides a tracked file. */
function gitignoreUnder(root: string): (path: string) => boolean {
  const project = projectOf(root);
  const files = new Map<string, Ignore | undefined>();
  let tracked: Set<string> | undefined;

  function patternsIn(folder: string): Ignore | undefined {
    if (!files.has(folder)) files.set(folder, readPatterns(join(folder, ".gitignore")));
    return files.get(folder);
  }

  return (path) => {
    const parent = dirname(path);
    for (const folder of foldersAbove(parent)
      .slice(foldersAbove(project).length - 1)
      .reverse()) {
      const patterns = patternsIn(folder);
      // A folder that is read although these patterns name it is out of their reach.
      if (!patterns || verdictOf(patterns, folder, parent)) continue;
      const verdict = verdictOf(patterns, folder, path);
      if (verdict === undefined) continue;
      if (verdict) tracked ??= trackedUnder(root);
      return verdict && !tracked?.has(path);
    }
    return false;
  };
}

/** Patterns that cannot be read hide nothing. */
function readPatterns(path: string): Ignore | undefined {
  try {
    return statsOf(path)?.isFile() ? patternsOf(decodeText(readFileSync(path))) : undefined;
  } catch {
    return undefined;
  }
}

/** The files in git's index, and their folders. Empty outside a repository, or without git. */
function trackedUnder(root: string): Set<string> {
  // A repository's own configuration could name a program as its file monitor.
  const args = ["-C", root, "-c", "core.fsmonitor=false", "ls-files", "-z"];
  const { stdout } = spawnSync("git", args, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
  const tracked = new Set([root]);
  for (const name of stdout?.split("\0") ?? []) {
    for (let path = join(root, name); !tracked.has(path); path = dirname(path)) tracked.add(path);
  }
  return tracked;
}
