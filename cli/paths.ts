import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** From the root of the file system down to this folder. */
export function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [...foldersAbove(dirname(folder)), folder];
}

/** The root of the git repository that holds a folder, or else the folder itself. */
export function projectOf(folder: string): string {
  const absolute = resolve(folder);
  return foldersAbove(absolute).findLast((above) => existsSync(join(above, ".git"))) ?? absolute;
}

/** A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A relative path as git and stored files spell it, on any system. */
export function portablePath(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, "/");
}
