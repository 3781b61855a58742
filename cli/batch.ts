import { type Failure, failureOf, isFatal } from "./errors.ts";
import type { Input, Part } from "./inputs.ts";

/** A checked text or run. */
export interface Verdict<Result = object> {
  flagged: boolean;
  /** Worth showing among many, though not flagged: it has a warning, or an attack that failed. */
  noteworthy: boolean;
  /** Some of it was not read, so a summary does not count it as passed. */
  partial?: boolean;
  /** The API's answer. */
  result: Result;
  /** The lines that a person reads. */
  describe(title: string): string[];
}

export type Outcome<Result = object> = Verdict<Result> | { skipped: string } | { error: Failure };

export interface Entry<Result = object> {
  file: string;
  part?: Part | undefined;
  /** Counted from 0, where the file holds several runs. */
  run?: number;
  outcome: Outcome<Result>;
  /** How many inputs are done with this entry. A fraction inside a file of several runs. */
  position: number;
}

/** Turns an input into its checks: one for a text, one for each run of a log. */
export type Plan<In = Input, Result = object> = (input: In) => Promise<(() => Promise<Outcome<Result>>)[]>;

/** Enough to hide a network's latency and fill the model's batches, without being refused as overload. */
const CHECKS_AT_ONCE = 4;

/** Checks every input, and yields the entries in order. It ends early only after a fatal error. */
export async function* checkAll<In extends Input, Result>(
  inputs: readonly In[],
  plan: Plan<In, Result>,
): AsyncIterable<Entry<Result>> {
  const started: Promise<Entry<Result>>[] = [];
  const starts = startsOf(inputs, plan);
  for (;;) {
    while (started.length < CHECKS_AT_ONCE) {
      const next = await starts.next();
      if (next.done) break;
      started.push(next.value());
    }
    const entry = await started.shift();
    if (!entry) return;
    yield entry;
    if ("error" in entry.outcome && isFatal(entry.outcome.error)) return;
  }
}

async function* startsOf<In extends Input, Result>(
  inputs: readonly In[],
  plan: Plan<In, Result>,
): AsyncGenerator<() => Promise<Entry<Result>>> {
  const failed = (error: unknown): Outcome<Result> => ({ error: failureOf(error) });
  for (const [done, input] of inputs.entries()) {
    const { skipped } = input;
    const checks: (() => Promise<Outcome<Result>>)[] = skipped
      ? [async () => ({ skipped })]
      : await plan(input).catch((error) => [async () => failed(error)]);
    for (const [run, check] of checks.entries()) {
      yield async () => ({
        file: input.name,
        part: input.part,
        ...(checks.length > 1 ? { run } : {}),
        outcome: await check().catch(failed),
        position: done + (run + 1) / checks.length,
      });
    }
  }
}
