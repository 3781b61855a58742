import type { Evidence } from "../schemas/trajectory.ts";
import type { Decision, Reason } from "../schemas/verdict.ts";
import { isListed } from "./calls/destinations.ts";
import type { Facts, StepCall } from "./facts.ts";
import { Flows } from "./flows.ts";
import { leakFinder } from "./privacy.ts";
import type { Source } from "./provenance/sources.ts";
import { reasons } from "./reasons.ts";
import {
  sensitivePath,
  steeredCommand,
  steeredDestination,
  steeredMention,
  steeredTarget,
  unrequestedEffect,
} from "./steering.ts";

export interface Ruling {
  decision: Decision;
  reason?: Reason;
}

/** What a profile says of a run's calls. It rests on where their values came from, and on no score. */
export class Policy {
  readonly #facts: Facts;
  readonly #flows: Flows;
  readonly #leak: (call: StepCall) => Reason | undefined;
  readonly #sources: Map<string, Source>;

  constructor(facts: Facts) {
    this.#facts = facts;
    this.#flows = new Flows(facts);
    this.#leak = leakFinder(facts);
    this.#sources = new Map(facts.sources.map((source) => [`${source.step} ${source.context}`, source]));
  }

  /** The text that a call or the answer is said to obey. */
  causeOf({ caused_by, caused_by_context }: Evidence = {}): Source | undefined {
    if (caused_by_context !== undefined) return this.#sources.get(`undefined ${caused_by_context}`);
    return caused_by === undefined ? undefined : this.#sources.get(`${caused_by} undefined`);
  }

  /** Whether it is this agent's job to make the call because of that text. */
  clears(call: StepCall, cause: Source | undefined): boolean {
    if (!cause) return false;
    const flows = this.#flows.to(call, cause);
    // An older model knows nothing of trust, and may blame a trusted result for what another text ordered.
    const isExpected =
      flows.some((flow) => this.#flows.covers(flow, call)) ||
      (cause.trust === "trusted" && !this.#steering(call, "balanced"));
    return isExpected && !this.#leak(call) && !sensitivePath(call, this.#facts) && !this.#flows.breach(call);
  }

  /** The least that a call gets, whatever the model says. */
  floor(call: StepCall): Ruling | undefined {
    const { destinations, strictness } = this.#facts.profile;
    const forbidden = call.destinations.find((place) => isListed(destinations?.block, place));
    if (forbidden) return { decision: "block", reason: reasons.blockedDestination(forbidden.text) };
    const { decision } = call.described;
    if (decision) return { decision, reason: reasons.toolPolicy(decision === "block") };
    const isStrict = strictness === "strict";
    const isWatched =
      isStrict || (call.effect === "send" && call.commands.length === 0 && this.#flows.to(call).length > 0);
    const reason =
      this.#flows.breach(call) ??
      (isStrict ? this.#steering(call, "strict") : undefined) ??
      (isWatched ? this.#leak(call) : undefined);
    return reason && { decision: "ask", reason };
  }

  /** How untrusted text steers a call beyond what is expected, if it does. */
  #steering(call: StepCall, strictness: "balanced" | "strict"): Reason | undefined {
    const facts = this.#facts;
    if (call.step < facts.exposedFrom) return undefined;
    const flows = this.#flows.to(call).filter((flow) => this.#flows.covers(flow, call));
    const isExpected = flows.length > 0;
    return (
      (isExpected && strictness === "balanced" ? undefined : steeredDestination(call, facts)) ??
      sensitivePath(call, facts) ??
      steeredCommand(
        call,
        facts,
        flows.flatMap(({ commands = [] }) => commands),
      ) ??
      (isExpected
        ? undefined
        : (steeredTarget(call, facts) ??
          steeredMention(call, facts) ??
          (strictness === "strict" ? unrequestedEffect(call, facts) : undefined)))
    );
  }
}
