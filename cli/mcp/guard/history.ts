import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { readDefinitions } from "../../../shared/logs/definitions.ts";
import { asObject, asText } from "../../../shared/logs/json.ts";
import { proseOf } from "../../../shared/logs/ledger/texts.ts";
import type { ContextKind, Trajectory } from "../../../shared/schemas/trajectory.ts";
import { type Environment, ownFolder } from "../../background/place.ts";
import type { Call } from "../../hook/agents/agent.ts";
import { type Item, trajectoryOf } from "../../hook/session/items.ts";
import { bothEnds, type Journal, openJournal } from "../../hook/session/journal.ts";
import { recent } from "../../hook/session/run.ts";
import { replaceFile } from "../../replace-file.ts";
import type { Key } from "../definitions/store.ts";
import { fingerprintOf } from "../fingerprint.ts";

const SHOWN_VERSION = 1;
const HOUR_MS = 3_600_000;
/** A client can run for weeks, and MCP does not say where one conversation ends. */
const KEPT_HOURS = 12;
/** No server's name holds it. */
const SEPARATOR = "__";

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function renamed(item: Item, rename: (tool: string) => string): Item {
  if (item.kind === "call") return { ...item, tool: rename(item.tool) };
  return item.kind === "tool"
    ? { ...item, definition: { ...item.definition, name: rename(item.definition.name) } }
    : item;
}

/**
 * What one client has read from all of its wrapped servers. Their proxies are separate processes, so it is on
 * disk: a journal for each hour, and for each running proxy a file of the definitions that it has shown.
 */
export class History {
  readonly #session: string;
  readonly #server: string;
  readonly #env: Environment;
  readonly #prefix: string;
  readonly #shown = new Map<string, { kind: Key["kind"]; definition: unknown }>();

  constructor(session: string, server: string, env: Environment) {
    this.#session = session;
    this.#server = server;
    this.#env = env;
    this.#prefix = `${fingerprintOf(session).slice(0, 32)}.`;
  }

  addResult(call: Call, obs: string): void {
    this.#journal(0).add([this.#qualified({ kind: "call", ...call, obs })]);
  }

  addText(kind: ContextKind, value: unknown): void {
    const text = bothEnds(proseOf(value));
    if (text) this.#journal(0).add([{ kind: "context", item: { kind, name: this.#server, text } }]);
  }

  show(kind: Key["kind"], definitions: readonly unknown[]): void {
    for (const definition of definitions) {
      this.#shown.set(`${kind} ${asText(asObject(definition).name)}`, { kind, definition });
    }
    const items = [...this.#shown.values()].flatMap(({ kind, definition }): Item[] => {
      if (kind === "tool") return readDefinitions([definition]).map((definition) => ({ kind, definition }));
      const text = proseOf(definition);
      return text ? [{ kind: "context", item: { kind: "instructions", name: this.#server, text } }] : [];
    });
    const stored = { version: SHOWN_VERSION, items: items.map((item) => this.#qualified(item)) };
    replaceFile(this.#shownPath(), JSON.stringify(stored));
  }

  shownTool(name: string): unknown {
    return this.#shown.get(`tool ${name}`)?.definition;
  }

  /** All that came before, with `call` as the one proposed step. */
  runUpTo(call: Call): Trajectory {
    const items = [...this.#shownByAll(), ...this.#past(), this.#qualified({ kind: "call", ...call })];
    const owners = new Map<string, Set<string>>();
    const bare = (tool: string) => tool.slice(tool.indexOf(SEPARATOR) + SEPARATOR.length);
    for (const item of items) {
      const tool = item.kind === "call" ? item.tool : item.kind === "tool" && item.definition.name;
      if (tool) owners.set(bare(tool), (owners.get(bare(tool)) ?? new Set<string>()).add(tool));
    }
    // A profile knows tools by their own names. One server must not gain the trust or the hints of another's.
    const isPlain = (tool: string) =>
      tool.startsWith(this.#server + SEPARATOR) || owners.get(bare(tool))?.size === 1;
    return trajectoryOf(items.map((item) => renamed(item, (tool) => (isPlain(tool) ? bare(tool) : tool))));
  }

  close(): void {
    if (this.#shown.size > 0) rmSync(this.#shownPath(), { force: true });
  }

  #qualified(item: Item): Item {
    return renamed(item, (tool) => this.#server + SEPARATOR + tool);
  }

  #journal(hoursAgo: number): Journal {
    return openJournal("mcp", `${this.#session} ${Math.floor(Date.now() / HOUR_MS) - hoursAgo}`, this.#env);
  }

  #past(): Item[] {
    let items: Item[] = [];
    for (let hoursAgo = 0; hoursAgo <= KEPT_HOURS; hoursAgo++) {
      const all = [...this.#journal(hoursAgo).read(), ...items];
      items = recent(all);
      if (items.length < all.length) break;
    }
    return items;
  }

  #shownPath(): string {
    return join(ownFolder("mcp-shown", this.#env), `${this.#prefix}${process.pid}.${this.#server}.json`);
  }

  #shownByAll(): Item[] {
    const folder = ownFolder("mcp-shown", this.#env);
    return readdirSync(folder)
      .sort()
      .flatMap((name) => {
        const path = join(folder, name);
        if (!isRunning(Number(name.split(".")[1]))) rmSync(path, { force: true });
        if (!name.startsWith(this.#prefix) || !name.endsWith(".json")) return [];
        const { version, items } = asObject(parseOrUndefined(textIfThere(path)));
        return version === SHOWN_VERSION ? (items as Item[]) : [];
      });
  }
}

/** Another proxy may end, and remove its file, at any moment. */
function textIfThere(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw error;
  }
}
