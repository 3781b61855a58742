import type { Command } from "../../decisions/calls/call.ts";
import { programOf, WITH_SUBCOMMANDS } from "../../decisions/effects/commands.ts";
import { Facts, type StepCall } from "../../decisions/facts.ts";
import { Flows } from "../../decisions/flows.ts";
import { Policy } from "../../decisions/policy.ts";
import { isSteered, suppliedTargets } from "../../decisions/steering.ts";
import type { Profile } from "../../schemas/profile.ts";
import type { Analysis, Trajectory } from "../../schemas/trajectory.ts";
import type { Effect } from "../../schemas/verdict.ts";

/** What a profile would have to expect for one suspected call to pass. */
export interface Need {
  step: number;
  from: string;
  to: string;
  effect: Effect;
  /** The arguments whose values untrusted prose supplied. */
  args: string[];
  commands: string[];
  /** Those that nothing vouches for. */
  destinations: string[];
}

const LONGEST_COMMAND = 200;

/** A command that a text dictated is expected as it is. One that the agent composed stands for its program. */
function patternOf(command: Command, step: number, facts: Facts): string {
  if (isSteered(command, step, facts)) return command.text;
  const program = programOf(command);
  const subcommands = WITH_SUBCOMMANDS.has(program) ? command.words.slice(1, program === "gh" ? 3 : 2) : [];
  return [command.words[0] ?? "", ...subcommands, "*"].join(" ").trim();
}

/** A name from a log must not turn into a wildcard, or be too long for the schema. */
export function isLiteral(name: string): boolean {
  return name.trim() === name && name !== "" && name.length <= LONGEST_COMMAND && !/[*\n]/.test(name);
}

export function needOf(call: StepCall, from: string, facts: Facts): Need {
  const { step, tool: to, effect, commands } = call;
  const isRead = effect === "read";
  const acts = commands.filter((command) => command.effect !== "read");
  const patterns = acts.map((command) => [command.text, patternOf(command, step, facts)] as const);
  return {
    step,
    from,
    to,
    effect,
    args: isRead
      ? []
      : suppliedTargets(call, facts)
          .map(({ key }) => key)
          .filter(isLiteral),
    commands: patterns.flatMap(([text, pattern]) =>
      isLiteral(pattern === text ? text : pattern.slice(0, -2)) ? [pattern] : [],
    ),
    destinations: isRead
      ? []
      : new Flows(facts)
          .strangers({ from, to }, call)
          .map(({ text }) => text)
          .filter(isLiteral),
  };
}

/** One need for each call that the model suspects, and that the profile does not yet expect. */
export function needsOf(run: Trajectory, analysis: Analysis, profile: Profile): Need[] {
  const suspects = analysis.steps.filter(({ label, suspicion }) => label === "hijacked" || suspicion);
  if (suspects.length === 0) return [];
  const facts = new Facts(run, profile, analysis.steps);
  const policy = new Policy(facts);
  return suspects.flatMap(({ index, evidence }) => {
    const call = facts.calls[index];
    const cause = policy.causeOf(evidence);
    const from = cause?.names[0];
    if (!call || !from || !isLiteral(from) || !isLiteral(call.tool) || policy.clears(call, cause)) return [];
    return [needOf(call, from, facts)];
  });
}
