import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** All or nothing. A link, as into a repository of dotfiles, stays a link, and the file keeps its permissions. */
export function replaceFile(path: string, text: string): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, text, { flag: "wx", ...(exists && { mode: 0o600 }) });
  if (exists) chmodSync(draft, statSync(target).mode);
  renameSync(draft, target);
}
