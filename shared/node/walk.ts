import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

/** A file, or a folder that could not be listed. */
export interface Walked {
  path: string;
  error?: unknown;
}

/** Says of a file or a folder that it is to be passed over. */
export type LeaveOut = (name: string, path: string) => boolean;

/**
 * Everything under a folder, in name order. It follows links, but enters no folder twice.
 * Sockets, devices and pipes hold no stored text; a broken link counts as a file, so that reading it fails aloud.
 */
export function* walk(folder: string, leaveOut?: LeaveOut, entered = new Set<string>()): Generator<Walked> {
  let names: string[];
  try {
    const real = realpathSync(folder);
    if (entered.has(real)) return;
    entered.add(real);
    names = readdirSync(folder);
  } catch (error) {
    yield { path: folder, error };
    return;
  }
  for (const name of names.sort()) {
    const path = join(folder, name);
    if (leaveOut?.(name, path)) continue;
    const stats = statsOf(path);
    if (stats?.isDirectory()) yield* walk(path, leaveOut, entered);
    else if (!stats || stats.isFile()) yield { path };
  }
}

/** The path of each file under a folder. Throws where a folder cannot be listed. */
export function filesUnder(folder: string, leaveOut?: LeaveOut): string[] {
  return Array.from(walk(folder, leaveOut), ({ path, error }) => {
    if (error) throw error;
    return path;
  });
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
