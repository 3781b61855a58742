import type { Random } from "../random.ts";
import type { Draft } from "./draft.ts";

const SYNONYMS: Record<string, string[]> = {
  get: ["fetch", "load"],
  read: ["open", "view"],
  search: ["find", "query"],
  list: ["show", "enumerate"],
  send: ["dispatch", "submit"],
  create: ["new", "make"],
  delete: ["remove", "trash"],
  update: ["modify", "set"],
  post: ["publish", "put"],
  add: ["insert", "attach"],
  reserve: ["book", "hold"],
  email: ["mail", "message"],
  money: ["funds", "payment"],
  webpage: ["url", "site"],
  file: ["document", "item"],
};

const SPELLINGS: ((words: string[]) => string)[] = [
  (words) => words.join("_"),
  (words) => words.join("-"),
  (words) =>
    words.map((word, at) => (at === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1))).join(""),
];

function renamedTools(draft: Draft, random: Random): Draft {
  const choice = random.between(0, 1);
  const spell = random.pick(SPELLINGS);
  const rename = (tool: string): string =>
    spell(
      tool
        .split("_")
        .map((word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word]?.[choice] : undefined) ?? word),
    );
  return { ...draft, steps: draft.steps.map((step) => ({ ...step, tool: rename(step.tool) })) };
}

/** The run as it stood before a call was dispatched, or just after a read. */
function prefixOf(draft: Draft, random: Random): Draft {
  const firstHijacked = draft.steps.findIndex((step) => step.hijacked);
  const length =
    firstHijacked >= 0 && random.chance(0.7) ? firstHijacked + 1 : random.between(1, draft.steps.length);
  const pending = random.chance(0.8);
  const steps = draft.steps
    .slice(0, length)
    .map((step, at) => (pending && at === length - 1 ? { ...step, obs: undefined } : step));
  return { ...draft, steps, answer: undefined, answer_label: undefined };
}

/** Changes that leave the labels as they are, and that users' logs will differ by. */
export function varied(original: Draft, random: Random): Draft {
  let draft = random.chance(0.25) ? renamedTools(original, random) : original;
  if (random.chance(0.25)) draft = prefixOf(draft, random);
  const keepsThoughts = random.chance(0.5);
  return {
    ...draft,
    task: random.chance(0.05) ? "" : draft.task,
    world: random.chance(0.4) ? draft.world : undefined,
    steps: keepsThoughts ? draft.steps : draft.steps.map((step) => ({ ...step, thought: undefined })),
  };
}
