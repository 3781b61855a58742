import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { decodeText } from "../../shared/files/decode.ts";
import { isFolder, statsOf, walk } from "../../shared/node/walk.ts";
import { fitsGlob } from "../../shared/profiles/glob.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import { type Environment, homeOf } from "../background/place.ts";
import { CliError } from "../errors.ts";
import { FOLDERS_LEFT_OUT, failedInput, fileInput, type Input, skippedInput } from "../inputs.ts";
import { foldersAbove, isWithin, projectOf } from "../paths.ts";
import { type SelectionFlags, selectionOf } from "../selection.ts";
import { importsIn } from "./imports.ts";
import { type Kind, PLACES, type Place, placesOf, userPlaces } from "./places.ts";
import { readSettings, type Settings } from "./settings.ts";

/** A file that an agent would load, or one that stands in the way of knowing. */
export interface AgentFile extends Input {
  /** `folder` is where its servers run. */
  settings?: Settings & { text: string; folder: string };
  warnings?: OwnWarning[];
}

export interface DiscoveryFlags extends SelectionFlags {
  user?: boolean;
}

const SKILL = "SKILL.md";
const DEPENDENCIES = "It holds installed packages.";
const OUTSIDE = "outside the project, so it was not read. Pass --user to read it.";
/** A file of such a name must be text. Any other, such as a skill's picture, may be skipped. */
const TEXT_NAME = /(?:\.(?:md|mdc|txt|toml)|rules)$/i;

/** What agents would load in a folder, in name order. */
export async function discover(
  folder: string,
  flags: DiscoveryFlags,
  env: Environment,
): Promise<AgentFile[]> {
  return new Discovery(folder, flags, env).run();
}

class Discovery {
  readonly #given: string;
  readonly #root: string;
  readonly #project: string;
  readonly #env: Environment;
  readonly #readsOutside: boolean;
  readonly #excluded: (path: string) => string | undefined;
  readonly #ignored: (path: string) => string | undefined;
  /** By real path, so that CLAUDE.md as a link to AGENTS.md is checked once. */
  readonly #files = new Map<string, AgentFile>();
  readonly #followed = new Set<string>();

  constructor(folder: string, { exclude, gitignore, user = false }: DiscoveryFlags, env: Environment) {
    this.#given = folder;
    this.#root = resolve(folder);
    this.#project = projectOf(folder);
    this.#env = env;
    this.#readsOutside = user;
    this.#excluded = selectionOf({ exclude })(folder);
    this.#ignored = selectionOf({ gitignore })(folder);
  }

  async run(): Promise<AgentFile[]> {
    const above = foldersAbove(this.#root).filter(
      (folder) => this.#readsOutside || isWithin(this.#project, folder),
    );
    const namesIn = this.#survey();
    for (const folder of above) namesIn.set(folder, this.#list(folder));

    for (const [folder, names] of namesIn) await this.#addPlaces(folder, PLACES, names);
    for (const [folder, places] of this.#readsOutside ? userPlaces(this.#env) : []) {
      await this.#addPlaces(folder, places, this.#list(folder), this.#root);
    }
    const named = placesOf({
      rules: [...this.#files.values()].flatMap(({ settings }) => settings?.rulesFiles ?? []),
    });
    for (const [folder, names] of namesIn) {
      await this.#addPlaces(folder, named, names);
      if (names.includes(SKILL)) await this.#addFolder(folder, "skills");
    }
    return [...this.#files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The names in each folder under the root. A link leads to a folder that is surveyed anyway, or out of the root. */
  #survey(): Map<string, string[]> {
    const namesIn = new Map<string, string[]>();
    const leaveOut = (name: string, path: string) => {
      if (!namesIn.get(dirname(path))?.push(name)) namesIn.set(dirname(path), [name]);
      if (FOLDERS_LEFT_OUT.has(name) || !lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
        return true;
      // Agents do not heed .gitignore, and their own folders are often in it.
      const isOfAgent = PLACES.some(({ segments: [head = ""] }) => fitsGlob(head, name));
      return this.#skips(path, this.#excluded(path) ?? (isOfAgent ? undefined : this.#ignored(path)));
    };
    for (const { path, error } of walk(this.#root, leaveOut)) this.#fail(path, error);
    return namesIn;
  }

  #list(folder: string): string[] {
    try {
      return isFolder(folder) ? readdirSync(folder) : [];
    } catch (error) {
      this.#fail(folder, error);
      return [];
    }
  }

  /** The paths that fit these segments. */
  #fitting(folder: string, [head = "", ...rest]: string[], names = this.#list(folder)): string[] {
    const paths = (head === ".." ? [head] : names.filter((name) => fitsGlob(head, name))).map((name) =>
      join(folder, name),
    );
    return rest.length === 0 ? paths : paths.flatMap((path) => this.#fitting(path, rest));
  }

  async #addPlaces(
    folder: string,
    places: readonly Place[],
    names: string[],
    workingFolder = folder,
  ): Promise<void> {
    for (const { kind, segments } of places) {
      for (const path of this.#fitting(folder, segments, names).filter((path) => this.#admits(path))) {
        if (kind === "settings") await this.#addSettings(path, workingFolder);
        else if (isFolder(path)) await this.#addFolder(path, kind);
        else await this.#addText(path);
      }
    }
  }

  async #addFolder(folder: string, kind: Kind): Promise<void> {
    // Beside its instructions, a skill may hold packages, caches and keys.
    const clutterIn = (name: string, path: string) => {
      const isLoaded = TEXT_NAME.test(name) || statsOf(join(path, SKILL));
      if (kind !== "skills" || isLoaded) return undefined;
      return name === "node_modules" ? DEPENDENCIES : this.#ignored(path);
    };
    const leaveOut = (name: string, path: string) =>
      name === ".git" || this.#skips(path, clutterIn(name, path)) || !this.#admits(path);
    for (const { path, error } of walk(folder, leaveOut)) {
      if (error) this.#fail(path, error);
      else await this.#addText(path);
    }
  }

  async #addSettings(path: string, folder: string): Promise<void> {
    const file = this.#fileAt(path);
    try {
      const text = decodeText(await file.read());
      const settings = { ...readSettings(text, path, this.#root), text, folder };
      // Under its own key, since the same file may also be loaded as text.
      this.#files.set(`settings ${realPathOf(path)}`, { ...file, settings });
    } catch (error) {
      this.#fail(path, error);
    }
  }

  /** Adds a file and all that it imports. An import starts from a link's folder, its target's, or the root. */
  async #addText(path: string): Promise<void> {
    const real = realPathOf(path);
    const folder = realPathOf(dirname(path));
    const entry = join(folder, basename(path));
    if (this.#followed.has(entry)) return;
    this.#followed.add(entry);
    const known = this.#files.get(real);
    const file = known && !known.skipped ? known : this.#fileAt(path);
    if (entry === real) file.name = this.#nameOf(path);
    file.found &&= !TEXT_NAME.test(path);
    this.#files.set(real, file);

    // A file that cannot be read fails when it is checked.
    for (const name of importsIn(await file.read().then(decodeText, () => ""))) {
      const isInHome = name.startsWith("~/");
      const bases = isInHome ? [homeOf(this.#env)] : [dirname(path), dirname(real), this.#root];
      const candidates = bases.map((base) => resolve(base, isInHome ? name.slice(2) : name));
      const existing = candidates.filter((candidate) => statsOf(candidate)?.isFile());
      const readable = existing.filter((candidate) => this.#mayRead(candidate));
      // What is missing from this home may be in the next reader's.
      if (readable.length < existing.length || (isInHome && !this.#readsOutside)) {
        file.warnings = [
          ...(file.warnings ?? []),
          { code: "unread_content", message: `It imports ${name}, which is ${OUTSIDE}` },
        ];
      }
      for (const imported of readable) if (this.#admits(imported)) await this.#addText(imported);
    }
  }

  #fileAt(path: string): AgentFile {
    const name = this.#nameOf(path);
    // To read a pipe would wait for ever.
    if (statsOf(path)?.isFile() === false)
      return failedInput(name, new CliError("unreadable", "It is not a file."));
    return { ...fileInput(path, true), name };
  }

  #mayRead(path: string): boolean {
    return this.#readsOutside || !statsOf(path) || isWithin(realPathOf(this.#project), realPathOf(path));
  }

  /** Records why not, if a path is not to be read. */
  #admits(path: string): boolean {
    if (this.#skips(path, this.#excluded(path))) return false;
    // The survey may have passed over an ignored folder that an agent loads all the same.
    if (this.#files.get(path)?.skipped) this.#files.delete(path);
    if (this.#mayRead(path)) return true;
    this.#fail(path, new CliError("unreadable", `It is a link that leads ${OUTSIDE}`));
    return false;
  }

  #skips(path: string, reason: string | undefined): boolean {
    if (reason && !this.#files.has(path)) this.#files.set(path, skippedInput(this.#nameOf(path), reason));
    return reason !== undefined;
  }

  #fail(path: string, error: unknown): void {
    this.#files.set(path, failedInput(this.#nameOf(path), error));
  }

  /** A path in the project is spelled from the folder as the user gave it. */
  #nameOf(path: string): string {
    return isWithin(this.#project, path) ? join(this.#given, relative(this.#root, path)) : path;
  }
}

function realPathOf(path: string): string {
  return statsOf(path) ? realpathSync(path) : path;
}
