import type { Source } from "../../../shared/schemas/finding.ts";
import type { Profile } from "../../../shared/schemas/profile.ts";
import type { ContextItem, StepVerdict, ToolDefinition, World } from "../../../shared/schemas/trajectory.ts";
import type { Mode, Reason } from "../../../shared/schemas/verdict.ts";
import type { Driftgate } from "../client.ts";
import type { Alert } from "./alert.ts";

/** A call, or an answer, that waits for a person. It may hold an attacker's words: show it as plain text. */
export interface Question {
  /** Absent for an answer. */
  tool?: string | undefined;
  /** The call's arguments as JSON, or the answer's text. */
  args: unknown;
  reason: Reason;
  step?: StepVerdict | undefined;
  /** Aborts with the agent's run, where the framework gives a signal. */
  signal?: AbortSignal | undefined;
}

/** Third-party text that reached the agent outside a tool's result. */
export type Context = Omit<ContextItem, "before">;

export interface GuardOptions {
  client: Driftgate;
  /** What the user asked for. */
  task: string;
  world?: World | undefined;
  /** The operator's own system prompt. It is trusted, so put rules files and documents in `context`. */
  system?: string | undefined;
  /** The definitions that the agent is shown. `wrapTools` adds those of AI SDK tools by itself. */
  tools?: readonly ToolDefinition[] | undefined;
  /** What the agent reads before its first call: rules files, skills, attachments. */
  context?: readonly Context[] | undefined;
  /** Describes the agent: a profile, or the name of one of the deployment's. */
  profile?: Profile | string | undefined;
  /** `observe` raises the same alerts and changes nothing. Default `enforce`, whatever the server's MODE. */
  mode?: Mode | undefined;
  /** What to do with a flagged result: cut the injection out (default), withhold it, or hand it on. */
  flaggedResults?: Alert["action"] | undefined;
  /** Also have the model read each result, for the paraphrases that no rule finds. */
  deep?: boolean | undefined;
  /** Names the tools that write and read memory, or talk to another agent. */
  sources?: Record<string, Extract<Source, "memory" | "agent">> | undefined;
  onAlert?: ((alert: Alert) => void) | undefined;
  /**
   * Asks a person about a doubtful call, which runs only if this answers `true`. Without it, the call is stopped.
   *
   * @example
   * onAsk: ({ tool, reason }) => confirm(`${reason.message} Run ${tool}?`)
   */
  onAsk?: ((question: Question) => boolean | Promise<boolean>) | undefined;
}

export function checkOptions({ mode = "enforce", flaggedResults = "sanitize", onAsk }: GuardOptions): void {
  if (!["enforce", "observe"].includes(mode)) throw new TypeError('mode must be "enforce" or "observe".');
  if (!["sanitize", "block", "allow"].includes(flaggedResults)) {
    throw new TypeError('flaggedResults must be "sanitize", "block" or "allow".');
  }
  if (onAsk !== undefined && typeof onAsk !== "function") {
    throw new TypeError("onAsk must be a function that answers true or false.");
  }
}
