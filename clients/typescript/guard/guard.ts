import type { Source } from "../../../shared/schemas/finding.ts";
import { type Check, checkContent, checkProposal } from "./checks.ts";
import { History } from "./history.ts";
import { type Context, checkOptions, type GuardOptions } from "./options.ts";
import { admit, rule } from "./ruling.ts";
import { RunningCall } from "./running-call.ts";
import { type Snapshot, snapshot } from "./snapshot.ts";
import { definitionOf, type Guarded, type Tool, wrapTool } from "./wrap.ts";

/**
 * Stands between one run of an agent and its tools. It remembers the run, so make one for each.
 *
 * @example
 * const guard = new Guard({ client, task: prompt, profile: "support-desk", onAsk: askTheOperator });
 * const { text } = await generateText({ model, prompt, tools: guard.wrapTools(tools) });
 * return guard.checkAnswer(text);
 */
export class Guard {
  readonly #options: GuardOptions;
  readonly #history: History;

  constructor(options: GuardOptions) {
    checkOptions(options);
    const { system, task, world, profile, tools = [], context = [] } = options;
    this.#options = options;
    this.#history = new History({ system, task, world }, { profile });
    for (const definition of tools) this.#history.addTool(definition);
    for (const item of context) this.#history.addContext(item);
  }

  /** The same tools, guarded. A stopped call or a withheld result throws a `BlockedError`. */
  wrapTools<Tools extends Record<string, Tool>>(tools: Tools): Guarded<Tools> {
    const wrapped = Object.entries(tools).map(([name, tool]) => {
      const definition = definitionOf(name, tool);
      if (definition) this.#history.addTool(definition);
      return [name, wrapTool(name, tool, (args, signal) => this.#begin(name, args, signal))];
    });
    return Object.fromEntries(wrapped);
  }

  /** Guards one call, for a loop that dispatches its own tools. */
  async call<Result>(tool: string, args: unknown, execute: () => Result): Promise<Awaited<Result>> {
    return (await this.#begin(tool, args)).result(execute) as Promise<Awaited<Result>>;
  }

  /** Returns content that no tool carries, such as a memory write, or throws a `BlockedError`. */
  async screen<Content>(content: Content, source: Source): Promise<Content> {
    rule(this.#options, { stage: "content" }, [await this.#scan(snapshot(content), source)]);
    return content;
  }

  /** Returns the agent's final reply, or throws a `BlockedError` if it carries an attacker's link or claim. */
  async checkAnswer(answer: string): Promise<string> {
    const { client, profile } = this.#options;
    const checks = [checkContent(client, snapshot(answer), { source: "answer" })];
    if (answer !== "" && this.#needsModel) {
      checks.push(checkProposal(client, this.#history.propose({ answer }), { profile }));
    }
    await admit(this.#options, { stage: "content" }, await Promise.all(checks), { args: answer });
    return answer;
  }

  /** A later message from the user, so that the calls it asks for are not taken for a hijack. */
  addUserMessage(text: string): void {
    this.#history.addUserMessage(text);
  }

  /**
   * Third-party text that the agent now reads outside a tool's result, so that a call which obeys it is known.
   *
   * @example
   * guard.addContext({ kind: "document", name: "invoice.pdf", text });
   */
  addContext(item: Context): void {
    this.#history.addContext(item);
  }

  /** Before the agent has read anything, nothing can have hijacked it, but a profile may still object. */
  get #needsModel(): boolean {
    return !this.#history.isEmpty || this.#options.profile !== undefined;
  }

  /** Throws unless the call may run. A stopped call stays out of the history, so a retry is stopped too. */
  async #begin(tool: string, rawArgs: unknown, signal?: AbortSignal): Promise<RunningCall> {
    const { client, profile } = this.#options;
    const content = snapshot(rawArgs);
    const args = content.readable;
    const checks = [checkContent(client, content, { source: this.#sourceOf(tool) ?? "tool_args", signal })];
    if (this.#needsModel) {
      checks.push(checkProposal(client, this.#history.propose({ tool, args }), { profile, signal }));
    }
    const asked = { args: content.json, signal };
    await admit(this.#options, { stage: "call", tool }, await Promise.all(checks), asked);
    const source = this.#sourceOf(tool) ?? "tool_result";
    const scan = (result: Snapshot, sanitize: boolean) => this.#scan(result, source, { sanitize, signal });
    return new RunningCall({ tool, args }, this.#options, this.#history, scan);
  }

  #scan(
    content: Snapshot,
    source: Source,
    more: { sanitize?: boolean; signal?: AbortSignal } = {},
  ): Promise<Check> {
    const { client, deep, task } = this.#options;
    return checkContent(client, content, { source, deep, ...(deep && { task }), ...more });
  }

  #sourceOf(tool: string): Source | undefined {
    const { sources = {} } = this.#options;
    return Object.hasOwn(sources, tool) ? sources[tool] : undefined;
  }
}
