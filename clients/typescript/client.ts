import type { Profile } from "../../shared/schemas/profile.ts";
import type { ScanRequest, ScanRequestOptions, ScanResult } from "../../shared/schemas/scan.ts";
import type { Health } from "../../shared/schemas/status.ts";
import type { Trajectory, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import { type Action, actionFor, type Mode } from "../../shared/schemas/verdict.ts";
import { answers } from "./answers.ts";
import { DriftgateError } from "./errors.ts";
import { type ConnectionOptions, Transport } from "./transport.ts";

export type { Health };

export type FailurePolicy = "open" | "closed" | "throw";

export interface ClientOptions<Policy extends FailurePolicy = FailurePolicy> extends ConnectionOptions {
  /** What an outage means: let the content through, block it, or throw. There is no default. */
  onFailure: Policy;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface TrajectoryOptions extends CallOptions {
  mode?: Mode | undefined;
  /** Describes the agent: a profile, or the name of one of the deployment's. */
  profile?: Profile | string | undefined;
  /** `"run"` adds the run as it was read, which is the text that evidence offsets index. */
  include?: "run" | undefined;
}

export interface LogOptions extends TrajectoryOptions {
  /** The name of one of the deployment's profiles. A log has no place for a profile of its own. */
  profile?: string | undefined;
  /** Forces a log format. It is otherwise recognised by its shape. */
  format?: string | undefined;
}

/** Stands in for a verdict during an outage. It has no `flagged` or `compromised`: nothing was read. */
export interface Unchecked {
  checked: false;
  action: Action;
  error: DriftgateError;
}

export type Outcome<Result, Policy extends FailurePolicy = FailurePolicy> =
  (Result & { checked: true }) | (Policy extends "throw" ? never : Unchecked);

export interface Batch<Result> {
  /** The strictest action among the results. */
  action: Action;
  results: Result[];
}

/**
 * A client for a Driftgate deployment. It needs only `fetch`, so it runs in Node and in a Worker.
 *
 * @example
 * const client = new Driftgate({ url: "http://127.0.0.1:8787", onFailure: "closed" });
 * const { action } = await client.scan(page, { source: "tool_result", mode: "enforce" });
 */
export class Driftgate<Policy extends FailurePolicy = FailurePolicy> {
  readonly #transport: Transport;
  readonly #onFailure: FailurePolicy;

  constructor(options: ClientOptions<Policy>) {
    if (!["open", "closed", "throw"].includes(options.onFailure)) {
      throw new TypeError('Set onFailure to "open", "closed" or "throw": what to do when Driftgate is down.');
    }
    this.#onFailure = options.onFailure;
    this.#transport = new Transport(options);
  }

  /** Scans a text, or every string in a JSON value. */
  async scan(
    text: ScanRequest["text"],
    { signal, ...options }: ScanRequestOptions & CallOptions = {},
  ): Promise<Outcome<ScanResult, Policy>> {
    const body = JSON.stringify({ ...options, text });
    const answer = this.#transport.send({ route: "scan", schema: answers.scan, body, signal });
    return this.#settle(answer, options.mode);
  }

  /** Scans several texts in one request. `options` are the defaults of every item. */
  async scanBatch(
    items: readonly ScanRequest[],
    { signal, ...options }: ScanRequestOptions & CallOptions = {},
  ): Promise<Outcome<Batch<ScanResult>, Policy>> {
    const body = JSON.stringify({ ...options, items });
    const schema = answers.scanBatch(items.length);
    const answer = this.#transport.send({ route: "scan", schema, body, signal });
    return this.#settle(answer.then(toBatch), options.mode);
  }

  /**
   * Labels each step of a run. Final steps with no `obs` are proposed calls, and `decision` is about them.
   *
   * @example
   * const outcome = await client.trajectory({ task, steps: [...finished, proposed] }, { profile: "support" });
   * if (outcome.checked && outcome.decision === "allow") await run(proposed);
   */
  async trajectory(
    run: Trajectory,
    { mode, profile, include, signal }: TrajectoryOptions = {},
  ): Promise<Outcome<TrajectoryResult, Policy>> {
    const answer = this.#transport.send({
      route: "trajectory",
      schema: answers.run(run.steps.length),
      body: JSON.stringify(profile === undefined ? run : { ...run, profile }),
      query: { mode, include },
      signal,
    });
    return this.#settle(answer, mode);
  }

  /** Labels every run in an agent's own log: its bytes, its text, or a value such as a list of messages. */
  async trajectoryLog(
    log: Uint8Array | string | object,
    { format, mode, profile, include, signal }: LogOptions = {},
  ): Promise<Outcome<Batch<TrajectoryResult>, Policy>> {
    const body = typeof log === "string" || log instanceof Uint8Array ? log : JSON.stringify(log);
    const query = { format, mode, profile, include };
    const answer = this.#transport
      .send({ route: "trajectory", schema: answers.log, body, query, signal })
      .then((answer) => toBatch("steps" in answer ? { results: [answer] } : answer));
    return this.#settle(answer, mode);
  }

  /** Throws when Driftgate does not answer, whatever `onFailure` is. */
  health({ signal }: CallOptions = {}): Promise<Health> {
    return this.#transport.send({ route: "health", schema: answers.health, signal });
  }

  async #settle<Result>(answer: Promise<Result>, mode: Mode = "enforce"): Promise<Outcome<Result, Policy>> {
    try {
      return { ...(await answer), checked: true };
    } catch (error) {
      if (this.#onFailure === "throw" || !(error instanceof DriftgateError && error.outage)) throw error;
      const unchecked: Unchecked = {
        checked: false,
        action: actionFor(this.#onFailure === "closed", mode),
        error,
      };
      return unchecked as Outcome<Result, Policy>;
    }
  }
}

/** An action that this release does not know outranks those that let content through. */
function toBatch<Result extends { action: Action }>({ results }: { results: Result[] }): Batch<Result> {
  const actions = new Set(results.map(({ action }) => action));
  const unknown = [...actions].filter((action) => !["allow", "would_block", "block"].includes(action));
  const byStrictness: Action[] = ["block", ...unknown, "would_block"];
  return { action: byStrictness.find((action) => actions.has(action)) ?? "allow", results };
}
