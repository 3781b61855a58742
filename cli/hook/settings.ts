import { parseArgs } from "node:util";
import type { Mode } from "../../shared/schemas/verdict.ts";

export const AGENT_NAMES = ["claude-code", "codex", "gemini", "cursor"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export const DEFAULT_PROFILE = "coding-agent";
export const DEFAULT_TIMEOUT_SECONDS = 30;
export const TIMEOUT_SECONDS = { least: 0.001, most: 3600 };

export interface HookFlags {
  mode?: Mode | undefined;
  profile?: string | undefined;
  /** In seconds. */
  timeout?: number | undefined;
}

export interface HookSettings extends HookFlags {
  agent: AgentName;
  url?: string | undefined;
  foreground?: boolean | undefined;
}

export function timeoutMsOf({ timeout = DEFAULT_TIMEOUT_SECONDS }: HookFlags): number {
  return timeout * 1000;
}

/**
 * Reads the arguments that `init` writes, since the whole program takes several starts of Node to load.
 * Anything else, a mistake included, gives undefined and is the program's to handle.
 */
export function quickSettings(args: readonly string[]): HookSettings | undefined {
  const [command, name, ...flags] = args;
  const agent = AGENT_NAMES.find((known) => known === name);
  if (command !== "hook" || !agent) return undefined;
  const text = { type: "string" } as const;
  try {
    const { values } = parseArgs({
      args: flags,
      options: { mode: text, profile: text, timeout: text, url: text },
    });
    const { mode, profile, url } = values;
    const timeout = values.timeout === undefined ? undefined : Number(values.timeout);
    if (mode !== undefined && mode !== "observe" && mode !== "enforce") return undefined;
    if (timeout !== undefined && !(timeout >= TIMEOUT_SECONDS.least && timeout <= TIMEOUT_SECONDS.most)) {
      return undefined;
    }
    return { agent, mode, profile, timeout, url };
  } catch {
    return undefined;
  }
}
