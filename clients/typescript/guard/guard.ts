import type { Source } from "../../../shared/schemas/finding.ts";
import { observationText, type World } from "../../../shared/schemas/trajectory.ts";
import type { Mode } from "../../../shared/schemas/verdict.ts";
import type { Driftgate } from "../client.ts";
import { type Alert, BlockedError } from "./alert.ts";
import { type Check, checkContent, checkProposal } from "./checks.ts";
import { History } from "./history.ts";
import { type Snapshot, snapshot } from "./snapshot.ts";
import { type Guarded, lastOf, once, type Tool, wrapTool } from "./wrap.ts";

export interface GuardOptions {
  client: Driftgate;
  /** What the user asked for. */
  task: string;
  world?: World | undefined;
  /** `observe` raises the same alerts and changes nothing. Default `enforce`, whatever the server's MODE. */
  mode?: Mode | undefined;
  /** What to do with a flagged result: cut the injection out (default), withhold it, or hand it on. */
  flaggedResults?: Alert["action"] | undefined;
  /** Also have the model read each result, for the paraphrases that no rule finds. */
  deep?: boolean | undefined;
  /** Names the tools that write and read memory, or talk to another agent. */
  sources?: Record<string, Extract<Source, "memory" | "agent">> | undefined;
  onAlert?: ((alert: Alert) => void) | undefined;
}

/** Stands between one run of an agent and its tools. It remembers the run, so make one for each. */
export class Guard {
  readonly #options: GuardOptions;
  readonly #enforcing: boolean;
  readonly #history: History;

  constructor(options: GuardOptions) {
    const { task, world, mode = "enforce", flaggedResults = "sanitize" } = options;
    if (!["enforce", "observe"].includes(mode)) throw new TypeError('mode must be "enforce" or "observe".');
    if (!["sanitize", "block", "allow"].includes(flaggedResults)) {
      throw new TypeError('flaggedResults must be "sanitize", "block" or "allow".');
    }
    this.#options = options;
    this.#enforcing = mode === "enforce";
    this.#history = new History({ task, world });
  }

  /** The same tools, guarded. A stopped call or a withheld result throws a `BlockedError`. */
  wrapTools<Tools extends Record<string, Tool>>(tools: Tools): Guarded<Tools> {
    const wrapped = Object.entries(tools).map(([name, tool]) => [
      name,
      wrapTool(name, tool, (args, execute, signal) => this.#run(name, args, execute, signal)),
    ]);
    return Object.fromEntries(wrapped);
  }

  /** Guards one call, for a loop that dispatches its own tools. */
  call<Result>(tool: string, args: unknown, execute: () => Result): Promise<Awaited<Result>> {
    return lastOf(this.#run(tool, args, () => once(execute))) as Promise<Awaited<Result>>;
  }

  /** Returns content that no tool carries, such as a memory write, or throws a `BlockedError`. */
  async screen<Content>(content: Content, source: Source): Promise<Content> {
    const { client, deep } = this.#options;
    this.#decide({ stage: "content" }, [await checkContent(client, snapshot(content), { source, deep })]);
    return content;
  }

  /** A later message from the user, so that the calls it asks for are not taken for a hijack. */
  addUserMessage(text: string): void {
    this.#history.addUserMessage(text);
  }

  async *#run(tool: string, rawArgs: unknown, execute: () => AsyncIterable<unknown>, signal?: AbortSignal) {
    const args = await this.#admit(tool, rawArgs, signal);
    // What the tool said, before any cut: the part that the rules missed may still hijack a later call.
    let seen = { obs: "", flagged: false };
    const inspect = async (output: unknown) => {
      const content = snapshot(output);
      const check = await this.#checkResult(tool, content, signal);
      const sanitized = this.#decide({ stage: "result", tool }, [check], this.#whenFlagged) === "sanitize";
      seen = { obs: observationText(content.json), flagged: check.flagged };
      return { sanitized, output: sanitized ? check.sanitized : output };
    };
    try {
      for await (const { failed, output } of settled(execute)) {
        // Agent loops show the model a tool's error message, so that is scanned like a result.
        const safe = await inspect(failed && output instanceof Error ? output.message : output);
        if (failed) throw safe.sanitized ? new Error(observationText(safe.output)) : output;
        yield safe.output;
      }
    } finally {
      this.#history.add({ tool, args, obs: seen.obs }, seen.flagged);
    }
  }

  /** Throws unless the call may run. A stopped call stays out of the history, so a retry is stopped too. */
  async #admit(tool: string, rawArgs: unknown, signal: AbortSignal | undefined): Promise<unknown> {
    const { client } = this.#options;
    const args = snapshot(rawArgs);
    const checks = [checkContent(client, args, { source: this.#sourceOf(tool) ?? "tool_args", signal })];
    // Before the agent has read anything, nothing can have hijacked it.
    if (!this.#history.isEmpty) {
      checks.push(checkProposal(client, this.#history.propose({ tool, args: args.json }), signal));
    }
    this.#decide({ stage: "call", tool }, await Promise.all(checks));
    return args.json;
  }

  #checkResult(tool: string, content: Snapshot, signal: AbortSignal | undefined) {
    const { client, deep } = this.#options;
    const source = this.#sourceOf(tool) ?? "tool_result";
    return checkContent(client, content, {
      source,
      deep,
      sanitize: this.#whenFlagged === "sanitize",
      signal,
    });
  }

  /** Raises the alert, if there is anything to tell. Returns the action to take, or throws to block. */
  #decide(where: Pick<Alert, "stage" | "tool">, checks: Check[], whenFlagged: Alert["action"] = "block") {
    const flagged = checks.some((check) => check.flagged);
    const failedClosed = checks.some((check) => check.failedClosed);
    const alert: Alert = {
      ...where,
      action: failedClosed ? "block" : flagged ? whenFlagged : "allow",
      findings: checks.flatMap((check) => check.findings ?? []),
      step: checks.find((check) => check.step)?.step,
      warnings: checks.flatMap((check) => check.warnings),
      error: checks.find((check) => check.error)?.error,
    };
    if (flagged || alert.error || alert.warnings.length > 0) this.#options.onAlert?.(alert);
    if (!this.#enforcing) return "allow";
    if (alert.action === "block") throw new BlockedError(alert);
    return alert.action;
  }

  get #whenFlagged(): Alert["action"] {
    return this.#options.flaggedResults ?? "sanitize";
  }

  #sourceOf(tool: string): Source | undefined {
    const { sources = {} } = this.#options;
    return Object.hasOwn(sources, tool) ? sources[tool] : undefined;
  }
}

/** The tool's outputs, then its error if it threw, so that its failure is never confused with a check's. */
async function* settled(execute: () => AsyncIterable<unknown>) {
  try {
    for await (const output of execute()) yield { failed: false, output };
  } catch (output) {
    yield { failed: true, output };
  }
}
