import { isGrave } from "../../decisions/effects/severity.ts";
import { Facts } from "../../decisions/facts.ts";
import type { Checkpoint } from "../../decisions/replay.ts";
import type { Flow, Profile, ToolProfile } from "../../schemas/profile.ts";
import type { Trajectory } from "../../schemas/trajectory.ts";
import type { Effect } from "../../schemas/verdict.ts";
import { toolLookup } from "../tools.ts";
import { isLiteral, type Need, needsOf } from "./needs.ts";
import { Owners } from "./owners.ts";
import { entryOf, Tally } from "./tally.ts";

/** Nothing that only one run shows is learned, so one attacked run among clean ones teaches nothing. */
export const LEAST_RUNS = 2;

export interface Lesson {
  /** How many different runs were read. */
  runs: number;
  tools: { name: string; runs: number; entry: ToolProfile }[];
  flows: { flow: Flow; runs: number }[];
  destinations: { name: string; runs: number }[];
  /** Suspected flows that too few runs showed. */
  leftOut: { from: string; to: string; runs: number }[];
}

const newLimits = () => ({ effects: new Tally(), args: new Tally(), commands: new Tally() });

/** Learns from clean runs what the model suspects in them, and expects that and no more. */
export class Learner {
  readonly #base: Profile;
  readonly #runs = new Map<string, string>();
  readonly #tools = new Tally();
  readonly #effects = new Map<string, Set<Effect | undefined>>();
  readonly #flows = new Tally();
  readonly #limits = new Map<string, ReturnType<typeof newLimits>>();
  readonly #destinations = new Tally();
  readonly #owners = new Owners();

  constructor(base: Profile) {
    this.#base = base;
  }

  /** Takes a run, with its replay under the base profile. */
  add(run: Trajectory, checks: readonly Checkpoint[]): void {
    const id = this.#idOf(run);
    for (const check of checks) {
      for (const need of needsOf(check.run, check.analysis, this.#base)) this.#addNeed(id, need);
    }
    const facts = new Facts(
      run,
      this.#base,
      run.steps.map((_, step) => checks[step]?.analysis.steps[step] ?? {}),
    );
    for (const { tool, effect, shown, destinations } of facts.calls) {
      this.#tools.add(id, [tool]);
      const dependsOnArguments = shown !== undefined || destinations.some(({ kind }) => kind === "host");
      entryOf(this.#effects, tool, () => new Set()).add(dependsOnArguments ? undefined : effect);
    }
    this.#owners.add(id, facts);
  }

  lesson(leastRuns = LEAST_RUNS): Lesson {
    const describe = toolLookup(this.#base);
    const tools = this.#tools
      .seenIn(leastRuns)
      .filter(isLiteral)
      .map((name) => {
        const [effect, ...others] = this.#effects.get(name) ?? [];
        const isKnown = effect !== undefined && others.length === 0 && describe(name).effect === undefined;
        return { name, runs: this.#tools.count(name), entry: isKnown ? { effect } : {} };
      });
    const pairs = this.#flows.seenIn(1).map((key) => {
      const [from = "", to = ""] = key.split("\n");
      return { from, to, runs: this.#flows.count(key) };
    });
    return {
      runs: this.#runs.size,
      tools,
      flows: pairs.flatMap(({ from, to, runs }) =>
        runs >= leastRuns ? [{ flow: this.#flowOf(from, to, leastRuns), runs }] : [],
      ),
      destinations: this.#destinations
        .seenIn(leastRuns)
        .map((name) => ({ name, runs: this.#destinations.count(name) })),
      leftOut: pairs.filter(({ runs }) => runs < leastRuns),
    };
  }

  /** A log that was saved twice, or again a few calls later, is one run. */
  #idOf({ task, context, steps }: Trajectory): string {
    const opening = JSON.stringify([
      task,
      context,
      steps.slice(0, 2).map(({ tool, args, obs }) => [tool, args, obs]),
    ]);
    return entryOf(this.#runs, opening, () => String(this.#runs.size));
  }

  #addNeed(run: string, { from, to, effect, args, commands, destinations }: Need): void {
    const key = `${from}\n${to}`;
    const limits = entryOf(this.#limits, key, newLimits);
    this.#flows.add(run, [key]);
    limits.effects.add(run, [effect]);
    limits.args.add(run, args);
    limits.commands.add(run, commands);
    this.#destinations.add(run, destinations);
  }

  #flowOf(from: string, to: string, leastRuns: number): Flow {
    const limits = entryOf(this.#limits, `${from}\n${to}`, newLimits);
    const effects = limits.effects.seenIn(leastRuns).filter((effect) => effect !== "read") as Effect[];
    if (effects.length === 0) return { from, to: [to], effects: ["read"] };
    const same = effects.some(isGrave) ? this.#owners.pairsFor(from, to, leastRuns) : [];
    return {
      from,
      to: [to],
      effects,
      args: limits.args.seenIn(leastRuns),
      ...(limits.commands.seenIn(1).length > 0 && { commands: limits.commands.seenIn(leastRuns) }),
      ...(same.length > 0 && { same }),
    };
  }
}

/** What a lesson adds to a profile. */
export function profileOf({ tools, flows, destinations }: Lesson): Profile {
  return {
    ...(tools.length > 0 && { tools: Object.fromEntries(tools.map(({ name, entry }) => [name, entry])) }),
    ...(flows.length > 0 && { expected: flows.map(({ flow }) => flow) }),
    ...(destinations.length > 0 && { destinations: { allow: destinations.map(({ name }) => name) } }),
  };
}
