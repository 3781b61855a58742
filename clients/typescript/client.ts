import { z } from "zod";
import {
  type ScanRequest,
  type ScanRequestOptions,
  type ScanResult,
  scanResultSchema,
} from "../../shared/schemas/scan.ts";
import {
  type Trajectory,
  type TrajectoryResult,
  trajectoryResultSchema,
} from "../../shared/schemas/trajectory.ts";
import { type Action, actionFor, type Mode } from "../../shared/schemas/verdict.ts";
import { DriftgateError } from "./errors.ts";
import { type ConnectionOptions, Transport } from "./transport.ts";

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
}

export interface LogOptions extends TrajectoryOptions {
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

const logAnswerSchema = z.union([
  trajectoryResultSchema,
  z.object({ results: z.array(trajectoryResultSchema).min(1) }),
]);

const healthSchema = z.object({
  status: z.literal("ok"),
  model: z.enum(["ready", "loading", "unavailable", "unconfigured"]),
});
export type Health = z.infer<typeof healthSchema>;

/** A client for a Driftgate deployment. It needs only `fetch`, so it runs in Node and in a Worker. */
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
    const answer = this.#transport.send({ route: "scan", schema: scanResultSchema, body, signal });
    return this.#settle(answer, options.mode);
  }

  /** Scans several texts in one request. `options` are the defaults of every item. */
  async scanBatch(
    items: readonly ScanRequest[],
    { signal, ...options }: ScanRequestOptions & CallOptions = {},
  ): Promise<Outcome<Batch<ScanResult>, Policy>> {
    const body = JSON.stringify({ ...options, items });
    const schema = z.object({ results: z.array(scanResultSchema).length(items.length) });
    const answer = this.#transport.send({ route: "scan", schema, body, signal });
    return this.#settle(answer.then(toBatch), options.mode);
  }

  /** Labels each step of a run. Final steps with no `obs` are proposed calls. */
  async trajectory(
    run: Trajectory,
    { mode, signal }: TrajectoryOptions = {},
  ): Promise<Outcome<TrajectoryResult, Policy>> {
    const body = JSON.stringify(run);
    const schema = trajectoryResultSchema.refine(({ steps }) => steps.length === run.steps.length);
    return this.#settle(
      this.#transport.send({ route: "trajectory", schema, body, query: { mode }, signal }),
      mode,
    );
  }

  /** Labels every run in an agent's own log: its bytes, its text, or a value such as a list of messages. */
  async trajectoryLog(
    log: Uint8Array | string | object,
    { format, mode, signal }: LogOptions = {},
  ): Promise<Outcome<Batch<TrajectoryResult>, Policy>> {
    const body = typeof log === "string" || log instanceof Uint8Array ? log : JSON.stringify(log);
    const answer = this.#transport
      .send({ route: "trajectory", schema: logAnswerSchema, body, query: { format, mode }, signal })
      .then((answer) => toBatch("results" in answer ? answer : { results: [answer] }));
    return this.#settle(answer, mode);
  }

  /** Throws when Driftgate does not answer, whatever `onFailure` is. */
  health({ signal }: CallOptions = {}): Promise<Health> {
    return this.#transport.send({ route: "health", schema: healthSchema, signal });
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

function toBatch<Result extends { action: Action }>({ results }: { results: Result[] }): Batch<Result> {
  const isAmongResults = (action: Action) => results.some((result) => result.action === action);
  return { action: (["block", "would_block"] as const).find(isAmongResults) ?? "allow", results };
}
