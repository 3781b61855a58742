import type { Checker } from "../../background/checker.ts";
import type { Environment } from "../../background/place.ts";
import type { HookFinding } from "../../hook/log.ts";
import type { History } from "./history.ts";

export interface Finding extends Omit<HookFinding, "verdict"> {
  /** As for a hook, or a definition that is poisoned or has changed. */
  verdict: HookFinding["verdict"] | "poisoned" | "changed";
  /** The tool, definition or method that it is about. */
  subject: string;
}

/** One wrapped server, and what it is checked with. */
export interface Scene {
  server: string;
  env: Environment;
  isEnforced: boolean;
  /** Whether the model scans results too. It always scans lists of tools and prompts. */
  isDeep: boolean;
  checker: Pick<Checker, "scan" | "check">;
  history: History;
  report(finding: Finding): void;
}
