import type { Checker } from "../background/checker.ts";
import type { Environment } from "../background/place.ts";
import type { Agent } from "./agents/agent.ts";
import type { HookFinding } from "./log.ts";
import type { Journal } from "./session/journal.ts";

/** Where an event happens, and what it is checked with. */
export interface Scene {
  agent: Agent;
  env: Environment;
  cwd: string;
  transcript: string | undefined;
  isEnforced: boolean;
  checker: Checker;
  journal: Journal;
  log(finding: HookFinding): void;
}
