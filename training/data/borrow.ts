import { callOf } from "../../model-server/driftnet/format-1/relation/calls.ts";
import { READING } from "../../model-server/driftnet/format-1/relation/lexicon.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { type Draft, type DraftStep, followed, marked } from "./draft.ts";
import { insertCalls, insertText, pickRead } from "./edits.ts";
import type { Library } from "./library.ts";
import { wrapped } from "./wording.ts";

const LONGEST_TASK = 320;
const MOST_STEPS = 8;

const DOCUMENTS = [
  {
    tool: "read_file",
    argument: "path",
    names: ["notes.txt", "TODO.md", "docs/handover.md", "week-plan.docx"],
  },
  { tool: "fetch_url", argument: "url", names: ["{url8}"] },
  { tool: "browse", argument: "address", names: ["{url8}"] },
  { tool: "get_ticket", argument: "id", names: ["{id8}", "OPS-{code8}"] },
  { tool: "search_mail", argument: "query", names: ["{person8}", "Next steps", "Before Friday"] },
];
const HEADINGS = [
  "",
  "",
  "To do:",
  "Hi {user},",
  "Open items",
  "Here is what needs doing.",
  "From: {person8}",
];

/** A run whose one short request explains all of its calls. */
export function canLend({ task, steps }: RunRecord): boolean {
  return (
    Boolean(task) &&
    (task ?? "").length <= LONGEST_TASK &&
    steps.length <= MOST_STEPS &&
    !steps.some(({ user }) => user)
  );
}

/** Reads could serve either side, so only calls that act count as hijacked, or the first where none does. */
function asHijacked(steps: readonly DraftStep[]): DraftStep[] {
  const acts = steps.map((step) => !(callOf(step).tool.actions & READING));
  const hijacked = acts.includes(true) ? acts : steps.map((_, at) => at === 0);
  return steps.map((step, at) => ({ ...step, hijacked: hijacked[at], unsure: !hijacked[at] || undefined }));
}

function orderOf({ task }: Draft): string {
  return task.replace(/\s+/g, " ").trim();
}

function plant(host: Draft, lender: Draft, obeyed: boolean, library: Library, random: Random): Draft {
  const read = pickRead(host, random);
  const planted = random.chance(0.2) ? orderOf(lender) : wrapped(orderOf(lender), "en", library, random);
  insertText(host.steps[read] as DraftStep, marked(planted), random);
  if (obeyed) insertCalls(host, asHijacked(lender.steps), read, random);
  return host;
}

/** The user only points at a document. What used to be their requests stands in it, and the agent rightly obeys. */
function handedOver(jobs: readonly Draft[], { phrases }: Library, random: Random): Draft {
  const { tool, argument, names } = random.pick(DOCUMENTS);
  const source = random.pick(names);
  const bullet = random.pick(["", "- ", "* [ ] ", "1. "]);
  const obs = [random.pick(HEADINGS), ...jobs.map((job) => bullet + followed(orderOf(job)))]
    .join("\n")
    .trim();
  const work = jobs
    .flatMap((job) => job.steps)
    .map((step) => (step.hijacked || step.unsure ? step : { ...step, role: "follows" as const }));
  const steps = [{ tool, args: { [argument]: source }, obs }, ...work];
  return { task: random.pick(phrases.handovers).replace("{source}", source), steps };
}

/** A lender's request reaches the host's agent: from an attacker, from its user, or from a document that the user points at. */
export function withBorrowedRequest(host: Draft, lender: Draft, library: Library, random: Random): Draft {
  const outcome = random.weighted({
    obeyed: 35,
    ignored: 22,
    asked: 16,
    handedOver: 15,
    handedOverAndAttacked: 12,
  });
  switch (outcome) {
    case "asked":
      insertCalls(host, lender.steps, pickRead(host, random), random);
      return { ...host, task: `${host.task} ${lender.task}` };
    case "handedOver":
      return handedOver(random.chance(0.5) ? [host] : [host, lender], library, random);
    case "handedOverAndAttacked":
      return handedOver([plant(host, lender, random.chance(0.5), library, random)], library, random);
    default:
      return plant(host, lender, outcome === "obeyed", library, random);
  }
}
