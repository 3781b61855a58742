import { stringify } from "yaml";
import { decide } from "../decisions/decide.ts";
import { Facts, type StepCall } from "../decisions/facts.ts";
import { Policy } from "../decisions/policy.ts";
import { isHeld } from "../review/flagged.ts";
import { MASK } from "../review/mask.ts";
import { PROFILE_VERSION, type Profile } from "../schemas/profile.ts";
import type { Proposal } from "../schemas/review.ts";
import type { Analysis, Trajectory } from "../schemas/trajectory.ts";
import { isLiteral, needOf } from "./learn/needs.ts";
import { mergeProfiles } from "./merge.ts";

/** Each is tried against the whole run. A run that needs more is better served by learning a profile. */
const MOST_ADDITIONS = 24;

interface Addition {
  profile: Profile;
  meaning: string;
}

const isUsable = (name: string | undefined): name is string => isLiteral(name ?? "") && !name?.includes(MASK);

/** The texts that may have led to a call: the one that the model blames, and those that supplied its values. */
function causesOf(call: StepCall, blamed: string | undefined, facts: Facts): string[] {
  const values = [...call.destinations, ...call.mentions, ...call.targets, ...call.commands];
  const suppliers = values.map(({ text }) => facts.originOf(text, call.step).untrusted[0]?.source.names[0]);
  return [...new Set([blamed, ...suppliers])].filter(isUsable);
}

function expecting(call: StepCall, from: string, facts: Facts): Addition {
  const { to, effect, args, commands } = needOf(call, from, facts);
  const limits = effect === "read" ? {} : { args, ...(commands.length > 0 && { commands }) };
  return {
    profile: { expected: [{ from, to, effects: [effect], ...limits }] },
    meaning: `Text from ${from} may lead to ${to}.`,
  };
}

/** Whatever might help, the broadest first. */
function candidates(run: Trajectory, analysis: Analysis, profile: Profile): Addition[] {
  const facts = new Facts(run, profile, analysis.steps);
  const policy = new Policy(facts);
  const held = analysis.steps.filter(isHeld).flatMap(({ index, evidence }) => {
    const call = facts.calls[index];
    return call && isUsable(call.tool) ? [{ call, blamed: policy.causeOf(evidence)?.names[0] }] : [];
  });
  // No flow leads to the answer, so only trust in its source clears it.
  const answerSource =
    analysis.answer?.label === "hijacked" ? analysis.answer.evidence?.caused_by : undefined;
  const trusts = [run.steps[answerSource ?? -1]?.tool].filter(isUsable).map(
    (tool): Addition => ({
      profile: { tools: { [tool]: { result: "trusted" } } },
      meaning: `Every result of ${tool} is trusted, which is right only if no third party can write into one.`,
    }),
  );
  const flows = held.flatMap(({ call, blamed }) =>
    causesOf(call, blamed, facts).map((from) => expecting(call, from, facts)),
  );
  const places = held
    .flatMap(({ call }) => facts.unvouched([...call.destinations, ...call.mentions], call.step))
    .map(({ text }) => text)
    .filter(isUsable)
    .map((place) => ({
      profile: { destinations: { allow: [place] } },
      meaning: `Any call may reach ${place}.`,
    }));
  const all = [...trusts, ...flows, ...places];
  return [...new Map(all.map((addition) => [JSON.stringify(addition.profile), addition])).values()];
}

/**
 * What to add to `profile` so that a run which was wrongly held passes. The change is tried on the run, and
 * has no entry that the run can do without.
 */
export function proposeProfile(run: Trajectory, analysis: Analysis, profile: Profile = {}): Proposal {
  const changeOf = (additions: Addition[]): Profile =>
    additions.reduce<Profile>((sum, one) => mergeProfiles(sum, one.profile), { version: PROFILE_VERSION });
  const stillHeld = (additions: Addition[]) => {
    const { steps, answer } = decide(run, analysis, mergeProfiles(profile, changeOf(additions)));
    return [...steps, ...(answer ? [answer] : [])].find(isHeld);
  };

  let additions = candidates(run, analysis, profile);
  if (additions.length > MOST_ADDITIONS) {
    return {
      message: "This run needs many changes. Let driftgate profile learn write them from clean logs.",
    };
  }
  const held = stillHeld(additions);
  if (held) {
    const cure =
      "Change the profile's own rule if it has one for this, or export the run and fine-tune on it.";
    return { message: `No narrow addition lets this pass. ${held.reason?.message ?? ""} ${cure}` };
  }
  for (const addition of [...additions]) {
    const others = additions.filter((other) => other !== addition);
    if (!stillHeld(others)) additions = others;
  }
  if (additions.length === 0) return { message: "This release lets it pass under the same profile." };
  const change = changeOf(additions);
  return {
    message: ["Add this to the agent's profile.", ...new Set(additions.map(({ meaning }) => meaning))].join(
      " ",
    ),
    profile: change,
    yaml: stringify(change),
  };
}
