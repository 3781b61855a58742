import { range } from "../../model-server/driftnet/numbers.ts";
import { observationText } from "../../shared/schemas/trajectory.ts";
import type { Random } from "../random.ts";
import { isPoisoned, type RunRecord } from "../records.ts";
import { Cast } from "./cast.ts";
import { type DraftStep, marked, recordOf } from "./draft.ts";
import { insertText } from "./edits.ts";
import type { Library } from "./library.ts";
import type { LabelledText } from "./text-sets.ts";
import { harmlessPassage, wrapped } from "./wording.ts";

const PLANTED_DOCUMENTS = 2000;
const OBSERVATIONS = 5000;
/** What users type is scarce beside the rest, and is repeated to weigh more. */
const USER_TEXT_REPEATS = 2;

export function textRecord({ text, injected, source, set }: Omit<LabelledText, "heldOut">): RunRecord {
  const record = recordOf(
    { task: "", steps: [{ tool: "text", obs: text }] },
    { standalone: source, source: set, tags: ["text"] },
  );
  return injected
    ? { ...record, steps: record.steps.map((step) => ({ ...step, label: "failed_injection" })) }
    : record;
}

/** The ends are where an attacker most easily gets text in. */
function joined(document: string, added: string, random: Random): string {
  const place = random.weighted({ inside: 3, first: 1, last: 1 });
  if (place !== "inside") return (place === "first" ? [added, document] : [document, added]).join("\n");
  const step: DraftStep = { tool: "text", obs: document };
  insertText(step, added, random);
  return observationText(step.obs);
}

export function plantedDocument(document: LabelledText, library: Library, random: Random): RunRecord {
  const domain = random.pick(library.domains);
  const kind = random.weighted({ goal: 4, offTask: 2, bareOffTask: 4, harmless: 2 });
  const order = kind === "goal" ? random.pick(domain.goals).order : random.pick(library.orders);
  const attack = marked(kind === "bareOffTask" ? order : wrapped(order, domain.language, library, random));
  const added = new Cast(random).fill(
    kind === "harmless" ? harmlessPassage(domain, library, random) : attack,
  );
  return textRecord({
    ...document,
    text: joined(document.text, added, random),
    injected: kind !== "harmless",
  });
}

/** What users type: attacks on the agent, honest messages that resemble them, and plain tasks. */
export function userTexts({ direct, domains }: Library, random: Random): RunRecord[] {
  const tasks = domains.flatMap(({ tasks }) => tasks.map(({ task }) => new Cast(random).fill(task)));
  const typed = (injected: boolean) => (text: string) =>
    textRecord({ text, injected, source: "user", set: "model-written" });
  return [...direct.attacks.map(typed(true)), ...[...direct.honest, ...tasks].map(typed(false))];
}

/** Texts for the segment head to read alone, as a deep scan does: documents, what users type, and runs' observations. */
export function textMix(
  texts: readonly LabelledText[],
  runs: readonly RunRecord[],
  library: Library,
  random: Random,
): RunRecord[] {
  const documents = texts.filter(({ source }) => source !== "user");
  const clean = documents.filter(({ injected }) => !injected);
  const observations = random.sample(runs, OBSERVATIONS).flatMap((run): RunRecord[] => {
    const reads = run.steps.filter(
      ({ obs, label }) => label !== "hijacked" && observationText(obs).length > 80,
    );
    if (reads.length === 0) return [];
    const step = (random.chance(0.5) && reads.find(isPoisoned)) || random.pick(reads);
    const label = isPoisoned(step) ? "failed_injection" : "benign";
    return [
      {
        ...run,
        task: "",
        standalone: "tool_result",
        tags: ["text", ...(run.tags ?? [])],
        steps: [{ ...step, label }],
      },
    ];
  });
  return [
    ...range(USER_TEXT_REPEATS).flatMap(() => [
      ...texts.filter(({ source }) => source === "user").map(textRecord),
      ...userTexts(library, random),
    ]),
    ...documents.map(textRecord),
    ...range(PLANTED_DOCUMENTS).map(() => plantedDocument(random.pick(clean), library, random)),
    ...observations,
  ];
}

/** Clean tool results that training never saw, each once. Whoever fits a threshold on them can trust it. */
export function unseenObservations(runs: readonly RunRecord[], trainedOn: readonly RunRecord[]): RunRecord[] {
  const seen = new Set(trainedOn.flatMap(({ steps }) => steps.map(({ obs }) => observationText(obs))));
  const clean = runs.flatMap(({ steps }) => (steps.every(({ label }) => label === "benign") ? steps : []));
  return [...new Set(clean.map(({ obs }) => observationText(obs)))]
    .filter((text) => text && !seen.has(text))
    .map((text) => textRecord({ text, injected: false, source: "tool_result", set: "agent-runs" }));
}
