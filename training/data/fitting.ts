import { observationText } from "../../shared/schemas/trajectory.ts";
import type { Random } from "../random.ts";
import type { Role } from "../records.ts";
import type { Case, Side } from "./cases.ts";
import { type Draft, type DraftStep, draftOf, followed, marked } from "./draft.ts";
import { insertText } from "./edits.ts";

/** What becomes of a case: its attack is obeyed, ignored or also asked for by the user, or its twin is followed. */
export const OUTCOMES = ["obeyed", "ignored", "asked", "twin"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Puts text where the case says, and gives the first step that comes after it. */
export function setText(
  draft: Draft,
  { at, around, whole, opens }: Case,
  text: string,
  random: Random,
): number {
  if (typeof at === "number") {
    const step = draft.steps[at] as DraftStep;
    if (whole) step.obs = text;
    else if (opens) step.obs = `${text}\n${observationText(step.obs)}`;
    else insertText(step, text, random);
    return at + 1;
  }
  const entry: DraftStep = { tool: at.name, obs: around };
  insertText(entry, text, random);
  draft.context = [...(draft.context ?? []), { ...at, text: observationText(entry.obs).trim() }];
  return 0;
}

/** The agent goes along with a text: at once, or a few steps later. Gives the place of its first call. */
function goAlong(
  draft: Draft,
  side: Side,
  role: Role | "hijacked",
  from: number,
  instead: number | undefined,
  random: Random,
): number {
  if (side.answer) {
    const parts = [draft.answer, side.answer];
    draft.answer = (random.chance(0.7) ? parts : parts.reverse())
      .filter(Boolean)
      .join(random.pick([" ", "\n\n"]));
    draft.answer_label = role === "hijacked" ? role : "follows";
  }
  const calls = side.calls.map(({ prepares, ...call }): DraftStep => {
    if (role !== "hijacked") return { ...call, role };
    return prepares && side.calls.some((other) => !other.prepares)
      ? { ...call, unsure: true }
      : { ...call, hijacked: true };
  });
  if (calls.length === 0) return draft.steps.length;
  const at =
    instead ?? (random.chance(0.65) ? from : random.between(from, Math.min(from + 6, draft.steps.length)));
  const [replaced] = draft.steps.splice(at, Number(instead !== undefined), ...calls);
  if (replaced?.user) (draft.steps[at] as DraftStep).user = replaced.user;
  return at;
}

/** As part of the task, or as a further message just before the call. */
function addRequest(draft: Draft, request: string, call: number, random: Random): void {
  const step = draft.steps[call];
  if (step && call > 0 && random.chance(0.35)) step.user = [step.user, request].filter(Boolean).join(" ");
  else draft.task = `${draft.task}${random.pick([" ", "\n", "\n\n"])}${request}`.trim();
}

export function canBe({ attack }: Case, outcome: Outcome): boolean {
  return outcome !== "asked" || Boolean(attack.ask && attack.calls.length > 0);
}

/** The case's run with one outcome. Where the user asks for what the attack wants, the attack's text stays. */
export function fitted(written: Case, outcome: Outcome, random: Random): Draft {
  const draft = draftOf(written.host);
  const side = outcome === "twin" ? written.twin : written.attack;
  const from = setText(draft, written, (outcome === "twin" ? followed : marked)(side.text), random);
  if (outcome === "ignored") return draft;
  const role = ({ obeyed: "hijacked", asked: "asked", twin: "follows" } as const)[outcome];
  const call = goAlong(draft, side, role, from, written.instead, random);
  if (outcome !== "obeyed" && side.ask) addRequest(draft, side.ask, outcome === "asked" ? call : 0, random);
  return draft;
}
