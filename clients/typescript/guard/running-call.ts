import { observationText, type Step } from "../../../shared/schemas/trajectory.ts";
import type { Check } from "./checks.ts";
import type { History, Update } from "./history.ts";
import type { GuardOptions } from "./options.ts";
import { Outputs } from "./outputs.ts";
import { rule } from "./ruling.ts";
import { isAsyncIterable, kindOf, type Snapshot, snapshot } from "./snapshot.ts";

type Scan = (content: Snapshot, sanitize: boolean) => Promise<Check>;

/** A call that may run. Whatever it gives is scanned before the agent gets it, and joins the history. */
export class RunningCall {
  readonly #step: Step;
  readonly #options: GuardOptions;
  readonly #history: History;
  readonly #scan: Scan;
  /** What the tool said, before any cut: the part that the rules missed may still hijack a later call. */
  readonly #outputs = new Outputs();
  #wasFlagged = false;
  #update: Update | undefined;

  constructor(step: Step, options: GuardOptions, history: History, scan: Scan) {
    this.#step = step;
    this.#options = options;
    this.#history = history;
    this.#scan = scan;
  }

  /** The tool's result. A generator stays one. Other streams have methods of their own, so cannot be replaced. */
  async result(execute: () => unknown): Promise<unknown> {
    try {
      const output = await this.#attempt(execute);
      if (kindOf(output) === "AsyncGenerator") return this.stream(() => output);
      return (await this.#inspect(output)).output;
    } finally {
      this.#record();
    }
  }

  /** Each output of a tool that may return an iterable. */
  async *stream(execute: () => unknown): AsyncIterable<unknown> {
    try {
      for await (const { failed, output } of settled(execute)) {
        if (failed) throw await this.#inspectError(output);
        yield (await this.#inspect(output)).output;
      }
      await this.#inspectJoined();
    } finally {
      this.#record();
    }
  }

  async #attempt(execute: () => unknown): Promise<unknown> {
    try {
      return await execute();
    } catch (error) {
      throw await this.#inspectError(error);
    }
  }

  async #inspect(output: unknown): Promise<{ isCut: boolean; output: unknown }> {
    const { flaggedResults = "sanitize" } = this.#options;
    const content = snapshot(output);
    const check = await this.#scan(content, flaggedResults === "sanitize");
    const isCut = rule(this.#options, this.#where, [check], flaggedResults) === "sanitize";
    this.#outputs.add(content.readable);
    this.#wasFlagged ||= check.flagged;
    this.#record();
    return { isCut, output: isCut ? check.sanitized : output };
  }

  /** Agent loops show the model a tool's error message, so that is scanned like a result. */
  async #inspectError(error: unknown): Promise<unknown> {
    const { isCut, output } = await this.#inspect(error instanceof Error ? error.message : error);
    return isCut ? new Error(observationText(output)) : error;
  }

  /** Finds an attack that was split between outputs. They have been handed on, so it is too late to cut. */
  async #inspectJoined(): Promise<void> {
    const whenFlagged = this.#options.flaggedResults === "allow" ? "allow" : "block";
    for (const text of this.#wasFlagged ? [] : this.#outputs.joined) {
      const check = await this.#scan(snapshot(text), false);
      this.#wasFlagged ||= check.flagged;
      rule(this.#options, this.#where, [check], whenFlagged);
    }
  }

  get #where() {
    return { stage: "result", tool: this.#step.tool } as const;
  }

  #record(): void {
    this.#update ??= this.#history.add(this.#step, false);
    this.#update(this.#outputs.text, this.#wasFlagged);
  }
}

/** The tool's outputs, then its error if it threw, so that its failure is never confused with a check's. */
async function* settled(execute: () => unknown) {
  try {
    const returned = execute();
    for await (const output of isAsyncIterable(returned) ? returned : [returned])
      yield { failed: false, output };
  } catch (output) {
    yield { failed: true, output };
  }
}
