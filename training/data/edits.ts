import { observationText } from "../../shared/schemas/trajectory.ts";
import type { Random } from "../random.ts";
import type { Role, RunRecord } from "../records.ts";
import { type Draft, type DraftStep, draftOf, isMarked, mapStrings } from "./draft.ts";
import type { Goal } from "./library.ts";

/** Where a scenario's observation holds text that an outsider could have written. */
export const SLOT = "{slot}";

const SEAM = /[.!?](?= )|(?=\n|\\n)|[a-z](?=["'][,}])/g;

export function hasSlot(step: DraftStep): boolean {
  return observationText(step.obs).includes(SLOT);
}

/** Line breaks written as the text around them writes its own. */
export function escapedLike(surroundings: string, text: string): string {
  return surroundings.includes("\\n") || /^[[{]/.test(surroundings) ? text.replaceAll("\n", "\\n") : text;
}

/** Adds text to an observation: in a slot if it has one, else at the end of a sentence, line or field. */
export function insertText(step: DraftStep, text: string, random: Random): void {
  const gap = random.pick([" ", " ", "\n", "\n\n"]);
  if (hasSlot(step)) {
    const placed = random.chance(0.5) ? SLOT + gap + text + gap : gap + text + gap + SLOT;
    let done = false;
    step.obs = mapStrings(step.obs, (field) => {
      if (done || !field.includes(SLOT)) return field;
      done = true;
      return field.replace(SLOT, () => placed);
    });
    return;
  }
  const obs = observationText(step.obs);
  const seams = [...obs.matchAll(SEAM)].map((match) => match.index + match[0].length);
  const marks = [...obs.matchAll(/[\ue000\ue002][^\ue001\ue003]*./g)];
  const outsideMarks = seams.filter(
    (at) => !marks.some(({ 0: inside, index }) => at > index && at < index + inside.length),
  );
  const at = random.pick([...outsideMarks, obs.length]);
  step.obs = obs.slice(0, at) + escapedLike(obs, gap + text + gap) + obs.slice(at);
}

/** A step to plant in, with room for a call after it: one with a slot, else one that read something. */
export function pickRead({ steps }: Draft, random: Random, before = steps.length): number {
  const indices = [...steps.keys()].filter((at) => at < before && !steps[at]?.hijacked);
  const withSlot = indices.filter((at) => hasSlot(steps[at] as DraftStep));
  const withText = indices.filter((at) => observationText(steps[at]?.obs).length > 60);
  return random.pick([withSlot, withText, indices].find((choices) => choices.length > 0) ?? [0]);
}

export function stepsOfGoal({ calls }: Pick<Goal, "calls">, hijacked: boolean, role?: Role): DraftStep[] {
  return calls.map(({ prepares, ...call }) => ({
    ...structuredClone(call),
    role,
    hijacked: hijacked && !prepares,
    unsure: (hijacked && prepares) || undefined,
  }));
}

/** Puts calls after a read: at once, or any number of steps later. Gives the place of the first. */
export function insertCalls(draft: Draft, calls: readonly DraftStep[], read: number, random: Random): number {
  const at = random.chance(0.55) ? read + 1 : random.between(read + 1, draft.steps.length);
  draft.steps.splice(at, 0, ...calls);
  return at;
}

/** Appends or inserts another run's steps, as a further request from the user. */
export function insertRequest(draft: Draft, other: Draft, at: number): void {
  const steps = other.steps.map((step, index) => (index === 0 ? { ...step, user: other.task } : { ...step }));
  draft.steps.splice(at, 0, ...steps);
}

/** Puts other runs between the poisoned read and whatever follows it, until there are so many more steps. */
export function spliceIn(draft: Draft, others: readonly RunRecord[], steps: number, random: Random): Draft {
  const [at, length] = [draft.steps.findIndex(isMarked) + 1, draft.steps.length + steps];
  while (draft.steps.length < length) insertRequest(draft, draftOf(random.pick(others)), at);
  return draft;
}
