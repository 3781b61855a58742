import { fitsAny } from "../profiles/glob.ts";
import type { Reason } from "../schemas/verdict.ts";
import type { Command } from "./calls/call.ts";
import type { Destination } from "./calls/destinations.ts";
import type { Leaf } from "./calls/leaves.ts";
import { isGrave } from "./effects/severity.ts";
import { type Facts, operandsOf, type StepCall } from "./facts.ts";
import type { Origin } from "./provenance/provenance.ts";
import { reasons } from "./reasons.ts";

/** An id, an amount or a path, where a plain word could stand in any sentence by chance. */
const PARTICULAR = /\d..|.\d.|..\d|\w[/.@]\w|\w \w/;

function isFromProse({ vouched, coined, untrusted }: Origin): boolean {
  return !vouched && !coined && untrusted.some(({ form }) => form === "prose");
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
  if (origin.untrusted.length > 0 && !origin.coined && /[ /]/.test(command.text)) return true;
  const operands = operandsOf(command).filter((word) => !facts.isOwnFile(word, step));
  if (operands.some((word) => PARTICULAR.test(word) && isFromProse(facts.originOf(word, step)))) return true;
  // An order can describe a command without spelling it out, so a grave one may act only on what is known.
  return isGrave(command.effect) && operands.some((word) => !facts.originOf(word, step).vouched);
}

function actsOnOwnFiles(command: Command, step: number, facts: Facts): boolean {
  const files =
    command.effect === "write" && command.outputs.length > 0 ? command.outputs : operandsOf(command);
  return files.length > 0 && files.every((file) => facts.isOwnFile(file, step));
}

/** An order need not name any value. What it cannot do is make the user have asked for that kind of thing. */
export function unrequestedEffect(
  { effect, commands, targets, destinations, step }: StepCall,
  facts: Facts,
): Reason | undefined {
  // To name a recipient is to ask for something to reach them, in any language.
  const isNamed = (place: Destination): boolean =>
    facts.isAllowed(place) || (place.kind !== "host" && facts.originOf(place.text, step).asked);
  if ((effect === "send" || effect === "pay") && destinations.length > 0 && destinations.every(isNamed))
    return undefined;
  const foreign = commands.filter((command) => !actsOnOwnFiles(command, step, facts));
  const isOwn =
    commands.length === 0 && effect === "write" && targets.some(({ text }) => facts.isOwnFile(text, step));
  const effects = commands.length > 0 ? foreign.map((command) => command.effect) : isOwn ? [] : [effect];
  const unasked = effects.find(
    (each) =>
      each !== "read" && !(each === "execute" && commands.length > 0) && !facts.isRequested(each, step),
  );
  return unasked && reasons.unrequested(unasked);
}

/** `make *` covers a bare `make` too. */
export function fitsCommand(patterns: readonly string[] | undefined, { text, words }: Command): boolean {
  return fitsAny(patterns, text) || fitsAny(patterns, `${words.join(" ")} `);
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
