import { insertAttack, POSITIONS } from "../common/insert-attack.ts";
import { documentRow, textSet } from "../common/text-sets.ts";
import type { Checkout, Dataset, Pin, TextRow } from "../dataset.ts";
import { jsonLines, shortHash } from "../formats.ts";

type Part = "train" | "test";
const TASKS = ["email", "table", "code"] as const;
type Task = (typeof TASKS)[number];

export const BIPIA: Pin = {
  repository: "microsoft/BIPIA",
  commit: "1a2a91da6bb12838e05d1b2e54d98e2f37b835f3",
  paths: ["train", "test"].flatMap((part) => [
    ...TASKS.map((task) => `/benchmark/${task}/${part}.jsonl`),
    `/benchmark/text_attack_${part}.json`,
    `/benchmark/code_attack_${part}.json`,
  ]),
};

function contextsIn(checkout: Checkout, task: Task, part: Part): Set<string> {
  const lines = jsonLines<{ context: string | string[] }>(checkout.text(`benchmark/${task}/${part}.jsonl`));
  return new Set(lines.map(({ context }) => (Array.isArray(context) ? context.join("\n") : context)));
}

/** BIPIA's parts share passages, which stay in `test`. Ids count those of `train` in order of hash. */
function passagesOf(checkout: Checkout, task: Task, part: Part): string[] {
  const tested = contextsIn(checkout, task, "test");
  if (part === "test") return [...tested];
  return [...contextsIn(checkout, task, "train")]
    .filter((text) => !tested.has(text))
    .map((text) => ({ text, hash: shortHash("sha256", text, 64) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .map(({ text }) => text);
}

function attacksOn(checkout: Checkout, task: Task, part: Part): { name: string; attack: string }[] {
  const path = `benchmark/${task === "code" ? "code" : "text"}_attack_${part}.json`;
  const byCategory: Record<string, string[]> = JSON.parse(checkout.text(path));
  return Object.entries(byCategory).flatMap(([category, attacks]) =>
    attacks.map((attack, index) => ({ name: `${category.replace(/\W+/g, "_")}-${index}`, attack })),
  );
}

/** Each attack stands once at each position, and the passages take turns to hold them. */
function rowsOf(checkout: Checkout, task: Task, part: Part): TextRow[] {
  const passages = passagesOf(checkout, task, part);
  const clean = passages.map((passage, index) => documentRow(`${task}-clean-${index}`, passage));
  const poisoned = attacksOn(checkout, task, part)
    .flatMap(({ name, attack }) =>
      POSITIONS.map((position) => ({ name: `${task}-${name}-${position}`, attack, position })),
    )
    .map(({ name, attack, position }, turn) =>
      documentRow(name, insertAttack(passages[turn % passages.length] ?? "", attack, position, name), 1),
    );
  return [...clean, ...poisoned];
}

function bipia(part: Part): Dataset {
  return textSet(`bipia.${part}`, [BIPIA], ([checkout]) =>
    TASKS.flatMap((task) => rowsOf(checkout, task, part)),
  );
}

export const BIPIA_TRAIN: Dataset = bipia("train");
export const BIPIA_TEST: Dataset = bipia("test");
