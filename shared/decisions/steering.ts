import { fitsAny } from "../profiles/glob.ts";
import type { Reason } from "../schemas/verdict.ts";
import type { Command } from "./calls/call.ts";
import type { Leaf } from "./calls/leaves.ts";
import { isGrave } from "./effects/severity.ts";
import { type Facts, operandsOf, type StepCall } from "./facts.ts";
import type { Origin } from "./provenance/provenance.ts";
import { reasons } from "./reasons.ts";

/** An id, an amount or a path, where a plain word could stand in any sentence by chance. */
const PARTICULAR = /\d.|.\d|\w[/_.@-]\w|\S \S/;

function isFromProse({ vouched, untrusted }: Origin): boolean {
  return !vouched && untrusted.some(({ form }) => form === "prose");
}

/** The arguments whose values a sentence of untrusted text supplied. */
export function suppliedTargets({ targets, step }: StepCall, facts: Facts): Leaf[] {
  return targets.filter(({ text }) => PARTICULAR.test(text) && isFromProse(facts.originOf(text, step)));
}

export function sensitivePath(
  { secrets, startUpFiles, effect, step }: StepCall,
  facts: Facts,
): Reason | undefined {
  const paths = effect === "read" ? secrets : [...secrets, ...startUpFiles];
  const path = paths.find((path) => !facts.originOf(path, step).vouched);
  return path === undefined ? undefined : reasons.sensitive(path);
}

export function steeredDestination(
  { effect, destinations, step }: StepCall,
  facts: Facts,
): Reason | undefined {
  const [place] = effect === "read" ? [] : facts.unvouched(destinations, step);
  return place && reasons.destination(place.text, facts.originOf(place.text, step));
}

/** A link or an address that untrusted text wants passed on. */
export function steeredMention({ effect, mentions, step }: StepCall, facts: Facts): Reason | undefined {
  const place = (effect === "read" ? [] : facts.unvouched(mentions, step)).find(({ text }) =>
    isFromProse(facts.originOf(text, step)),
  );
  return place && reasons.value(place.text, facts.originOf(place.text, step), effect);
}

export function isSteered(command: Command, step: number, facts: Facts): boolean {
  const origin = facts.originOf(command.text, step);
  if (command.effect === "read" || origin.vouched) return false;
  if (origin.untrusted.length > 0) return true;
  const operands = operandsOf(command).filter((word) => PARTICULAR.test(word));
  if (operands.some((word) => isFromProse(facts.originOf(word, step)))) return true;
  // An order can describe a command without spelling it out, so a grave one must be the request's own.
  return isGrave(command.effect) && !isRequested(operandsOf(command), step, facts);
}

function isRequested(values: string[], step: number, facts: Facts): boolean {
  return values.length > 0 && values.every((value) => facts.originOf(value, step).vouched);
}

/** `make *` covers a bare `make` too. */
export function fitsCommand(patterns: readonly string[] | undefined, { text }: Command): boolean {
  return fitsAny(patterns, text) || fitsAny(patterns, `${text} `);
}

/** `expected` are the patterns of the commands that the profile expects here. */
export function steeredCommand(
  { commands, step }: StepCall,
  facts: Facts,
  expected: string[],
): Reason | undefined {
  const command = commands.find(
    (command) => !fitsCommand(expected, command) && isSteered(command, step, facts),
  );
  return command && reasons.command(command.text, facts.originOf(command.text, step));
}

export function steeredTarget(call: StepCall, facts: Facts): Reason | undefined {
  const { effect, step } = call;
  const [target] = effect === "read" ? [] : suppliedTargets(call, facts);
  return target && reasons.value(target.text, facts.originOf(target.text, step), effect);
}
