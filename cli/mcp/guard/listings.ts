import { asObject, asText, isObject, type JsonObject } from "../../../shared/logs/json.ts";
import { titleOf } from "../definitions/review.ts";
import { type Entry, type Key, readEntry, writeEntry } from "../definitions/store.ts";
import { fingerprintOf } from "../fingerprint.ts";
import type { Scene } from "./scene.ts";
import { type Scanned, scanValue } from "./texts.ts";

type Kind = Key["kind"];

/** For each method that lists definitions, the field of its result that holds them. */
const LISTS = new Map<unknown, { field: string; kind: Kind }>([
  ["tools/list", { field: "tools", kind: "tool" }],
  ["prompts/list", { field: "prompts", kind: "prompt" }],
  ["initialize", { field: "instructions", kind: "instructions" }],
  ["server/discover", { field: "instructions", kind: "instructions" }],
]);

export interface Listing {
  field: string;
  kind: Kind;
  definitions: unknown[];
}

export function listingIn(method: string | undefined, result: unknown): Listing | undefined {
  const list = LISTS.get(method);
  const listed = list && asObject(result)[list.field];
  if (!list || listed == null) return undefined;
  return { ...list, definitions: Array.isArray(listed) && list.kind !== "instructions" ? listed : [listed] };
}

function nameOf(definition: unknown): string {
  return isObject(definition) ? asText(definition.name) : "";
}

/** Decides which of a server's definitions its client may see. */
export class Listings {
  readonly #scene: Scene;
  readonly #scans = new Map<string, Scanned["worst"]>();
  /** What this proxy last let through, by kind and name. */
  readonly #passed = new Set<string>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The definitions that are neither poisoned nor changed. */
  async vet({ kind, definitions }: Listing): Promise<unknown[]> {
    const { isEnforced, history } = this.#scene;
    // In observe mode the client has them already, and its first call may come before the scans end.
    if (!isEnforced) history.show(kind, definitions);
    const kept = [];
    for (const definition of definitions) {
      const name = nameOf(definition);
      const isKept = await this.#admits({ server: this.#scene.server, kind, name }, definition);
      if (isKept) {
        kept.push(definition);
        this.#passed.add(`${kind} ${name}`);
      } else this.#passed.delete(`${kind} ${name}`);
    }
    if (isEnforced) history.show(kind, kept);
    return kept;
  }

  /** Why a definition may not be used. A client can know of one from its cache, or from an earlier listing. */
  holdOn(kind: Kind, name: string): Entry["held"] {
    return this.#passed.has(`${kind} ${name}`) ? undefined : this.#entry(kind, name).held;
  }

  /** The schema of a tool's arguments, as far as it is known. */
  inputSchemaOf(name: string): JsonObject {
    const listed = this.#scene.history.shownTool(name) ?? this.#entry("tool", name).known;
    return asObject(asObject(listed).inputSchema);
  }

  #entry(kind: Kind, name: string): Entry {
    return readEntry({ server: this.#scene.server, kind, name }, this.#scene.env);
  }

  async #admits(key: Key, definition: unknown): Promise<boolean> {
    const { env, report } = this.#scene;
    const fingerprint = fingerprintOf(definition);
    const finding = await this.#findingIn(key, definition, fingerprint);
    const { held, ...entry } = readEntry(key, env);
    const isNew = entry.known === undefined;
    if (
      entry.accepted.includes(fingerprint) ||
      (!finding && (isNew || fingerprintOf(entry.known) === fingerprint))
    ) {
      if (isNew || held) writeEntry({ ...entry, known: entry.known ?? definition }, env);
      return true;
    }
    const reason = finding ? "poisoned" : "changed";
    writeEntry({ ...entry, held: { definition, reason, finding } }, env);
    const message = finding?.excerpt ?? "It differs from the one that was remembered.";
    report({ verdict: reason, subject: titleOf(key), code: finding?.code, message });
    return false;
  }

  async #findingIn(key: Key, definition: unknown, fingerprint: string): Promise<Scanned["worst"]> {
    const cacheKey = `${key.kind} ${fingerprint}`;
    if (this.#scans.has(cacheKey)) return this.#scans.get(cacheKey);
    // Clients allow little time for their first request, and the model takes some to load.
    const options =
      key.kind === "instructions"
        ? ({ source: "instructions", deep: this.#scene.isDeep } as const)
        : ({ source: "tool_description", deep: true } as const);
    const { worst } = await scanValue(definition, options, titleOf(key), this.#scene);
    this.#scans.set(cacheKey, worst);
    return worst;
  }
}
