import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { decodeText } from "../../../shared/files/decode.ts";
import { isFolder, walk } from "../../../shared/node/walk.ts";
import { importsIn } from "../../audit/imports.ts";
import { homeOf } from "../../background/place.ts";
import { CliError } from "../../errors.ts";
import { foldersAbove } from "../../paths.ts";
import type { Scene } from "../scene.ts";
import type { Item } from "./items.ts";

export const SKILL_TOOL = /^(?:activate_)?skill$/i;

const LARGEST_BYTES = 2 ** 20;
const PROSE = /\.(?:md|mdc|txt)$/;
const FRONT_MATTER = /^---\r?\n.*?\r?\n---/s;

function textAt(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile()) return "";
  if (stats.size > LARGEST_BYTES) throw new CliError("too_large", `${path} is over 1 MiB. Shorten it.`);
  return decodeText(readFileSync(path)).trim();
}

function rulesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  return [...walk(path)].flatMap((file) => (/\.mdc?$/.test(file.path) ? file.path : []));
}

/** The rules files of a folder, and those that they name with @ from within it. */
function rulesOf(folder: string, names: string[], texts: Map<string, string>): void {
  const paths = names.flatMap((name) => rulesAt(join(folder, name)));
  for (const path of paths) {
    if (texts.has(path)) continue;
    const text = textAt(path);
    texts.set(path, text);
    const imports = importsIn(text).flatMap((name) => (PROSE.test(name) ? resolve(dirname(path), name) : []));
    paths.push(...imports.filter((imported) => imported.startsWith(join(folder, sep))));
  }
}

/** A model is shown each skill's description, and its body only once it is used. */
function skillText(path: string, session: readonly Item[]): string {
  const text = textAt(path);
  const name = basename(dirname(path));
  const isUsed = session.some((item) =>
    item.kind === "call"
      ? SKILL_TOOL.test(item.tool) && JSON.stringify(item.args ?? "").includes(name)
      : item.kind === "user" && (item.text.includes(`/${name}`) || item.text.includes(`$${name}`)),
  );
  return isUsed ? text : (FRONT_MATTER.exec(text)?.[0] ?? "");
}

/** What the agent loads from disk and the session does not show. Only the user's own rules file is trusted. */
export function rulesAndSkills({ agent, cwd, env }: Scene, session: readonly Item[]): Item[] {
  const folders = foldersAbove(cwd);
  const userFolder = agent.userFolder(env);
  const ownPath = agent.userRules && join(userFolder, agent.userRules);
  const texts = new Map<string, string>();
  for (const folder of folders) rulesOf(folder, agent.rules, texts);

  const shelves = [...folders, homeOf(env)].flatMap((folder) =>
    agent.skills.map((name) => join(folder, name)),
  );
  for (const shelf of new Set([...shelves, join(userFolder, "skills")].filter((path) => existsSync(path)))) {
    for (const name of isFolder(shelf) ? readdirSync(shelf).sort() : []) {
      const path = join(shelf, name, "SKILL.md");
      texts.set(path, skillText(path, session));
    }
  }

  const shown = session.flatMap((item) => (item.kind === "context" ? item.item.text : []));
  const unseen = [...texts].filter(
    ([path, text]) => text !== "" && path !== ownPath && !shown.some((other) => other.includes(text)),
  );
  const own = ownPath && textAt(ownPath);
  return [
    ...(own ? [{ kind: "system", text: own } as const] : []),
    ...unseen.map(
      ([path, text]): Item => ({
        kind: "context",
        item: { kind: "instructions", name: relative(cwd, path), text },
      }),
    ),
  ];
}
