import { isDeepStrictEqual } from "node:util";
import { applyEdits, type JSONPath, modify } from "jsonc-parser";
import { asObject, type JsonObject } from "../../../shared/logs/json.ts";
import { CliError } from "../../errors.ts";
import { AGENTS } from "../agents/index.ts";
import { type AgentName, DEFAULT_TIMEOUT_SECONDS } from "../settings.ts";
import { type HookCommand, readCommand, writeCommand } from "./command.ts";
import { parseSettings } from "./settings-file.ts";

/** The agent waits this much longer than the hook, since it would run a call whose hook it had to end. */
const SPARE_SECONDS = 30;

export interface Installed {
  event: string;
  /** What to take out: the hook, or its group if it is alone there. */
  path: JSONPath;
  /** The element of the event's list that holds it. */
  entry: unknown;
  command: string;
  hook: HookCommand;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function installedIn(settings: JsonObject, agent: AgentName): Installed[] {
  return Object.entries(asObject(settings.hooks)).flatMap(([event, entries]) =>
    listOf(entries).flatMap((entry, at) => {
      const members = listOf(asObject(entry).hooks ?? [entry]);
      return members.flatMap((member, within) => {
        const { command } = asObject(member);
        const hook = readCommand(agent, command);
        const path = ["hooks", event, at, ...(members.length > 1 ? ["hooks", within] : [])];
        return hook ? [{ event, path, entry, command: String(command), hook }] : [];
      });
    }),
  );
}

/** The entry that `init` writes for each event. */
export function entriesFor(agent: AgentName, hook: HookCommand): [event: string, entry: JsonObject][] {
  const { mode = "observe", timeout = DEFAULT_TIMEOUT_SECONDS } = hook;
  const seconds = Math.ceil(timeout) + SPARE_SECONDS;
  return Object.entries(AGENTS[agent].events).map(([event, moment]) => [
    event,
    AGENTS[agent].entry({ command: writeCommand(agent, hook, moment), seconds, mode, moment }),
  ]);
}

/** Changes one value, and leaves the text around it as it is. Undefined takes the value out. */
function edited(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

/** An empty text means that nothing is left, and the file can go. */
export function withoutHooks(text: string, file: string, agent: AgentName): string {
  const settings = parseSettings(text, file);
  const ours = installedIn(settings, agent).at(-1);
  if (!ours) return text;
  const hooks = asObject(settings.hooks);
  const emptiesEvent = ours.path.length === 3 && listOf(hooks[ours.event]).length === 1;
  const depth = emptiesEvent ? (Object.keys(hooks).length === 1 ? 1 : 2) : ours.path.length;
  const rest = edited(text, ours.path.slice(0, depth), undefined);
  const isEmpty = rest.replace(/\s/g, "") === JSON.stringify(AGENTS[agent].emptySettings ?? {});
  return isEmpty ? "" : withoutHooks(rest, file, agent);
}

export function withHooks(text: string, file: string, agent: AgentName, hook: HookCommand): string {
  const wanted = entriesFor(agent, hook);
  const present = installedIn(parseSettings(text, file), agent);
  // The parser's objects have no prototype.
  const plain = JSON.parse(JSON.stringify(present.map(({ event, entry }) => [event, entry])));
  if (isDeepStrictEqual(new Set(plain), new Set(wanted))) return text;

  let result = withoutHooks(text, file, agent);
  if (result.trim() === "") result = "{}\n";
  const settings = parseSettings(result, file);
  for (const [key, value] of Object.entries(AGENTS[agent].emptySettings ?? {})) {
    if (!(key in settings)) result = edited(result, [key], value);
  }
  for (const [event, entry] of wanted) {
    if (!Array.isArray(asObject(settings.hooks)[event] ?? [])) {
      throw new CliError(
        "invalid_json",
        `In ${file}, hooks.${event} is not a list. Mend it first: it was not changed.`,
      );
    }
    result = edited(result, ["hooks", event, -1], entry);
  }
  return result;
}
