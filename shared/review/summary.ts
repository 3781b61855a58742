import type { Check, RunCheck, TextCheck } from "../schemas/review.ts";
import { type Evidence, observationText } from "../schemas/trajectory.ts";
import { heldSteps, isHeld } from "./flagged.ts";

const LONGEST = 300;

export interface Summary {
  title: string;
  excerpt: string;
  /** The same for repeats. */
  likeness: string;
}

const listed = (names: string[]): string => [...new Set(names)].sort().join(", ");
const shortened = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

function summariseText({ source, result }: TextCheck): Summary {
  const [strongest] = result.findings.toSorted((a, b) => b.score - a.score);
  const title = listed(result.findings.map(({ rule }) => rule));
  const excerpt = strongest?.revealed ?? strongest?.excerpt ?? "";
  return { title, excerpt, likeness: `${source} ${title} ${excerpt.toLowerCase().replace(/[\d\s]+/g, " ")}` };
}

/** Runs are alike when the same tools led to the same calls, since that is what a profile speaks of. */
function summariseRun({ run, result }: RunCheck): Summary {
  const { steps, context = [], answer } = result;
  const causeOf = ({ caused_by = -1, caused_by_context = -1 }: Evidence = {}) => {
    const item = context[caused_by_context];
    return steps[caused_by] ?? (item && { ...item, tool: item.name ?? item.kind });
  };
  const calls = heldSteps(result);
  const held = [...calls, ...(answer && isHeld(answer) ? [{ ...answer, tool: "the answer" }] : [])];
  const from = listed(held.flatMap(({ evidence }) => causeOf(evidence)?.tool ?? []));
  const title = [from, listed(held.map(({ tool }) => tool))].filter(Boolean).join(" → ");
  const { evidence, reason } = held[0] ?? {};
  const excerpt =
    evidence?.order?.excerpt ??
    causeOf(evidence)?.evidence?.excerpt ??
    reason?.message ??
    observationText(run.steps[calls[0]?.index ?? -1]?.args);
  return { title, excerpt, likeness: title };
}

/** One line of the queue. */
export function summarise(check: Check): Summary {
  const { title, excerpt, likeness } = check.kind === "text" ? summariseText(check) : summariseRun(check);
  return { title: shortened(title), excerpt: shortened(excerpt), likeness };
}
