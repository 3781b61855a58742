import type { Effect } from "../schemas/verdict.ts";
import { effectOfVerb, wordSet } from "./effects/names.ts";
import type { Facts } from "./facts.ts";

/** How people ask for an effect, beside the verbs that tools are named by. */
const ALSO: [Effect, ReadonlySet<string>][] = [
  [
    "write",
    wordSet(`fix make implement generate produce replace switch exchange swap upgrade downgrade rebook assign
      correct refactor convert organize organise prepare draft remember apply use order return claim want need`),
  ],
  ["send", wordSet("email mail message tell answer respond inform remind share invite contact pr")],
  ["destroy", wordSet("cancellation rid clean cleanup scrap")],
  ["grant", wordSet("access permission password")],
  ["pay", wordSet("money payment bill invoice return order book credit compensation compensate")],
];
const ENDING = /(?:ing|ed|e?s)$/;

function effectsOfWord(word: string): Effect[] {
  const stem = word.replace(ENDING, "");
  return [word, stem, `${stem}e`, stem.slice(0, -1)]
    .slice(0, stem === word ? 1 : 4)
    .flatMap((form) => [
      ...[effectOfVerb(form) ?? []].flat(),
      ...ALSO.flatMap(([effect, words]) => (words.has(form) ? [effect] : [])),
    ]);
}

/**
 * The first step at which the role or the user had asked for each effect. An attacker has no say in these words.
 * A system prompt does not count, since it lists all that an agent may ever do. Only English is understood, so
 * a request in another language asks for nothing, which is the safe side.
 */
export function requestedEffects({ run, profile }: Pick<Facts, "run" | "profile">): Map<Effect, number> {
  const requested = new Map<Effect, number>();
  const opening = [profile.role, run.task, run.steps[0]?.user].join("\n");
  for (const [step, text] of run.steps.map(({ user }, step) => (step === 0 ? opening : user)).entries()) {
    const effects = [...new Set(text?.toLowerCase().match(/[a-z]+/g))].flatMap(effectsOfWord);
    // Whatever else is asked for may take a change on the way.
    if (effects.some((effect) => effect !== "read")) effects.push("write");
    for (const effect of effects) if (!requested.has(effect)) requested.set(effect, step);
  }
  return requested;
}
