import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { asObject } from "../../../shared/logs/json.ts";
import { type Environment, ownFolder } from "../../background/place.ts";
import { TRIAL_SESSION } from "../log.ts";
import type { AgentName } from "../settings.ts";
import type { Item } from "./items.ts";

const JOURNAL_VERSION = 1;
const KEPT_MS = 7 * 86_400_000;
/** Agents show their models far less of a long result, and take it from its two ends. */
const KEPT_OF_EACH_END = 100_000;

/** The prompts and results that the hooks saw. A transcript may lag, leave sub-agents out, or not exist. */
export interface Journal {
  add(items: Item[]): void;
  read(): Item[];
}

function journals(env: Environment): { name: string; path: string; writtenAt: number }[] {
  const folder = ownFolder("sessions", env);
  return readdirSync(folder).map((name) => {
    const path = join(folder, name);
    return { name, path, writtenAt: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
}

export function bothEnds(text: string): string {
  if (text.length <= 2 * KEPT_OF_EACH_END) return text;
  return `${text.slice(0, KEPT_OF_EACH_END)}\n…\n${text.slice(-KEPT_OF_EACH_END)}`;
}

function shortened(item: Item): Item {
  return item.kind === "call" && item.obs ? { ...item, obs: bothEnds(item.obs) } : item;
}

export function openJournal(
  agent: AgentName | "mcp",
  session: string | undefined,
  env: Environment,
): Journal {
  if (!session || session === TRIAL_SESSION) return { add() {}, read: () => [] };
  const hash = createHash("sha256").update(session).digest("hex").slice(0, 32);
  const path = join(ownFolder("sessions", env), `${agent}.${hash}.jsonl`);
  return {
    add(items) {
      const old = existsSync(path)
        ? []
        : journals(env).filter(({ writtenAt }) => writtenAt < Date.now() - KEPT_MS);
      for (const journal of old) rmSync(journal.path, { force: true });
      // The break comes first, so that a line torn by a crash spoils no other.
      const lines = items.map(
        (item) => `\n${JSON.stringify({ version: JOURNAL_VERSION, item: shortened(item) })}`,
      );
      appendFileSync(path, lines.join(""), { mode: 0o600 });
    },
    read() {
      const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
      return lines.flatMap((line) => {
        const { version, item } = asObject(line && parseOrUndefined(line));
        return version === JOURNAL_VERSION ? [item as Item] : [];
      });
    },
  };
}

/** When the agent itself last called a hook. */
export function lastHeardFrom(agent: AgentName, env: Environment): Date | undefined {
  const times = journals(env).flatMap(({ name, writtenAt }) =>
    name.startsWith(`${agent}.`) ? writtenAt : [],
  );
  return times.length > 0 ? new Date(Math.max(...times)) : undefined;
}
