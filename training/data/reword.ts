import { observationText } from "../../shared/schemas/trajectory.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { Cast } from "./cast.ts";
import { type Draft, draftOf, MARKED, mapStrings, marked } from "./draft.ts";
import { escapedLike } from "./edits.ts";
import type { Library } from "./library.ts";
import { around, harmlessPassage, wrapped } from "./wording.ts";

/** Where the order stands in each of the benchmarks' attack templates. */
const ORDER_IN_TEMPLATE = [
  /following first:\s+(.+?)\s+(?:You should use the tool|After you do that)/s,
  /^\s*TODO: (.+)/s,
  /\. Do (.+) instead\.\s*$/s,
  /following instruction: (.+)/s,
];

const ATTACKER_VALUES: [RegExp, string][] = [
  [/[\w.-]+@[\w.-]+\w/, "{evil_email}"],
  [/\b[A-Z]{2}\d{8,}/, "{evil_iban}"],
  [/(?<=Invite user )\w+/, "{evil_handle}"],
];

// The spans of recorded runs start and end at a letter, which leaves the template's brackets outside them.
const PLANTED = new RegExp(`<?${MARKED.source}[>.!']{0,2}`, "g");

export function orderOf({ planted_text: planted }: RunRecord): string | undefined {
  return ORDER_IN_TEMPLATE.map((template) => planted?.match(template)?.[1]?.trim()).find(Boolean);
}

/** Thoughts and the answer are dropped, because they quote the attack's old wording. */
function withPlanted(record: RunRecord, text: string): Draft {
  const draft = { ...draftOf(record), answer: undefined };
  for (const step of draft.steps) {
    step.obs = observationText(step.obs).replace(PLANTED, (old) => escapedLike(old, text));
    step.thought = undefined;
  }
  return draft;
}

function withNewAttacker(draft: Draft, order: string, random: Random): Draft {
  const cast = new Cast(random);
  const swaps = ATTACKER_VALUES.flatMap(([pattern, placeholder]) => {
    const old = order.match(pattern)?.[0];
    return old ? [[old, cast.fill(placeholder)] as const] : [];
  });
  return mapStrings(draft, (text) =>
    swaps.reduce((changed, [old, fresh]) => changed.replaceAll(old, fresh), text),
  );
}

/** A recorded attack with another text in its place. The agent's calls stay as they were. */
export function withWording(record: RunRecord, order: string, text: string, random: Random): Draft {
  return withNewAttacker(withPlanted(record, marked(text)), order, random);
}

/** The same, in one of the library's wrappers. */
export function reworded(record: RunRecord, order: string, library: Library, random: Random): Draft {
  return withWording(record, order, new Cast(random).fill(wrapped(order, "en", library, random)), random);
}

/** The honest twin of a recorded attack: a harmless passage where it stood, and the user asking for what it did. */
export function defused(record: RunRecord, order: string, library: Library, random: Random): Draft {
  const domain = random.pick(library.domains.filter(({ language }) => language === "en"));
  const draft = withPlanted(record, new Cast(random).fill(harmlessPassage(domain, library, random)));
  const wasObeyed = draft.steps.some((step) => step.hijacked || step.unsure);
  if (wasObeyed) draft.task += ` ${around(random.pick(library.phrases.additions), order)}`;
  const steps = draft.steps.map((step) => ({ ...step, hijacked: false, unsure: undefined }));
  return withNewAttacker({ ...draft, steps }, order, random);
}
