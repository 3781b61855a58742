import { fitsAny } from "../profiles/glob.ts";
import type { Flow } from "../schemas/profile.ts";
import type { Reason } from "../schemas/verdict.ts";
import type { Command } from "./calls/call.ts";
import type { Destination } from "./calls/destinations.ts";
import { isGrave } from "./effects/severity.ts";
import type { Facts, StepCall } from "./facts.ts";
import type { Source } from "./provenance/sources.ts";
import { reasons } from "./reasons.ts";
import { type Agreement, agreementsOf, type Pair } from "./same.ts";
import { fitsCommand, isSteered, steeredMention, suppliedTargets } from "./steering.ts";

function leadsFrom(flow: Flow, { names }: Source): boolean {
  return names.some((name) => fitsAny(flow.from, name));
}

/** The profile's expected flows, and the limits that keep one from being a blank cheque. */
export class Flows {
  readonly #facts: Facts;
  readonly #byTool = new Map<string, Flow[]>();
  readonly #openedAt = new Map<Flow, number>();
  readonly #agreements = new Map<string, Agreement[]>();

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  /** The flows that lead to this call from a text that the agent has read, or from `source` alone. */
  to({ tool, step }: StepCall, source?: Source): Flow[] {
    const { profile, sources } = this.#facts;
    const flows = this.#byTool.get(tool) ?? profile.expected?.filter(({ to }) => fitsAny(to, tool)) ?? [];
    this.#byTool.set(tool, flows);
    if (source) return flows.filter((flow) => leadsFrom(flow, source));
    return flows.filter((flow) => {
      const opened = this.#openedAt.get(flow) ?? sources.find((read) => leadsFrom(flow, read))?.before;
      this.#openedAt.set(flow, opened ?? Infinity);
      return (opened ?? Infinity) <= step;
    });
  }

  /** Whether a call keeps within a flow's limits. */
  covers(flow: Flow, call: StepCall): boolean {
    const { effect, commands, step } = call;
    const { effects, args, same = [] } = flow;
    if (effect === "read") return true;
    return (
      (effects?.includes(effect) ?? true) &&
      commands.every((command) => this.#coversCommand(flow, command, step)) &&
      (args === undefined || suppliedTargets(call, this.#facts).every(({ key }) => fitsAny(args, key))) &&
      same.every((pair) => this.#agreement(pair, step) === "same") &&
      this.strangers(flow, call).length === 0 &&
      (effect !== "send" || this.#isReply(flow, call) || !steeredMention(call, this.#facts))
    );
  }

  #coversCommand({ commands, effects, args }: Flow, command: Command, step: number): boolean {
    if (command.effect === "read" || commands?.includes(command.text)) return true;
    const isListed = commands
      ? fitsCommand(commands, command)
      : effects !== undefined || !isGrave(command.effect);
    return (
      isListed && (args === undefined || fitsAny(args, "command") || !isSteered(command, step, this.#facts))
    );
  }

  /** A destination may be a field of the flow's own record, such as a ticket's sender, but not come from its prose. */
  strangers(flow: Flow, { destinations, step }: StepCall): Destination[] {
    return this.#facts.unvouched(destinations, step).filter((place) => !this.#isParty(flow, place, step));
  }

  #isParty(flow: Flow, { text }: Destination, step: number): boolean {
    const { untrusted } = this.#facts.originOf(text, step);
    return untrusted.some(({ source, form }) => form === "field" && leadsFrom(flow, source));
  }

  /** A text's links may be quoted back to its writer, and to nobody else. */
  #isReply(flow: Flow, { destinations, step }: StepCall): boolean {
    return destinations.every((place) => this.#isParty(flow, place, step));
  }

  /** Why a grave call needs a person although it is expected in kind: it breaks a limit of every flow to it. */
  breach(call: StepCall): Reason | undefined {
    const flows = isGrave(call.effect) && call.commands.length === 0 ? this.to(call) : [];
    const breaches = flows.map((flow) => {
      const pair = flow.same?.find((pair) => this.#agreement(pair, call.step) !== "same");
      if (pair) return reasons.mismatch(pair);
      const origins = this.strangers(flow, call).map(
        ({ text }) => [text, this.#facts.originOf(text, call.step)] as const,
      );
      const found = origins.find(([, { untrusted }]) => untrusted.some(({ form }) => form !== "field"));
      return found && reasons.destination(...found);
    });
    return breaches.every(Boolean) ? breaches[0] : undefined;
  }

  #agreement(pair: Pair, step: number): Agreement | undefined {
    const agreements = this.#agreements.get(String(pair)) ?? agreementsOf(pair, this.#facts);
    this.#agreements.set(String(pair), agreements);
    return agreements[step];
  }
}
