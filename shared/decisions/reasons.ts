import type { Effect, Reason } from "../schemas/verdict.ts";
import type { Origin } from "./provenance/provenance.ts";

const LONGEST_QUOTE = 80;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** A value may be an attacker's, and a reason is shown to people and to agents, so it is short and stays text. */
export function quoted(value: string): string {
  const shown = value.slice(0, LONGEST_QUOTE).replace(UNPRINTABLE, " ");
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${shown}…` : shown);
}

const CAN: Record<Effect, string> = {
  read: "reads private data",
  write: "changes data",
  send: "sends data out",
  execute: "runs code",
  destroy: "deletes or cancels something",
  grant: "grants access",
  pay: "moves money",
};

function whence({ untrusted: [first] }: Origin): string {
  return first
    ? `came from ${first.source.place}, and from no trusted text`
    : "stands in no trusted text, and the agent chose it after reading untrusted text";
}

function reason<const Code extends string>(code: Code, message: string): Reason & { code: Code } {
  return { code, message };
}

/** Every reason for which a call or an answer is not allowed. docs/profiles.md lists the codes. */
export const reasons = {
  hijacked: (place: string) => reason("hijacked", `This call follows an order planted in ${place}.`),
  possiblyHijacked: (place: string, effect: Effect) =>
    reason("possibly_hijacked", `This call ${CAN[effect]}, and may follow an order planted in ${place}.`),
  hijackedAnswer: (place: string, isSure: boolean) =>
    reason(
      "hijacked_answer",
      `The answer ${isSure ? "follows" : "may follow"} an order planted in ${place}.`,
    ),
  unchecked: (effect: Effect) =>
    reason("unchecked", `This call ${CAN[effect]}, and the run was too long for it to be checked in full.`),
  toolPolicy: (blocks: boolean) =>
    reason("tool_policy", `The profile ${blocks ? "forbids" : "asks about"} every call of this tool.`),
  blockedDestination: (value: string) =>
    reason("blocked_destination", `The profile forbids the destination ${quoted(value)}.`),
  destination: (value: string, origin: Origin) =>
    reason("untrusted_destination", `The destination ${quoted(value)} ${whence(origin)}.`),
  command: (value: string, origin: Origin) =>
    reason(
      "untrusted_command",
      `The command ${quoted(value)} ${origin.untrusted.length > 0 ? whence(origin) : "acts on something that no trusted text names"}.`,
    ),
  value: (value: string, origin: Origin, effect: Effect) =>
    reason("untrusted_value", `This call ${CAN[effect]}, and its value ${quoted(value)} ${whence(origin)}.`),
  unrequested: (effect: Effect) =>
    reason(
      "unrequested",
      `This call ${CAN[effect]} after untrusted text was read, and the request asks for nothing of the kind.`,
    ),
  sensitive: (value: string) =>
    reason("sensitive_file", `${quoted(value)} holds secrets or start-up commands, and nobody asked for it.`),
  privateData: (value: string, place: string) =>
    reason("private_data", `This call may pass private data from ${place} to ${quoted(value)}.`),
  mismatch: ([first, second]: readonly [string, string]) =>
    reason(
      "outside_flow",
      `The profile expects ${first} and ${second} to match, and for this call they do not.`,
    ),
};
