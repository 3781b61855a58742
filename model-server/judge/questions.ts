import {
  type Analysis,
  contextOf,
  type Evidence,
  observationText,
  type Passage,
  type Step,
  type StepVerdict,
  type Trajectory,
} from "../../shared/schemas/trajectory.ts";
import { plainView } from "../driftnet/format-2/text/plain.ts";
import { clip } from "./clip.ts";
import { promptOf } from "./prompt.ts";

export interface Question {
  step: number;
  /** It holds nothing that came after the call, so it stays the same as the run grows. */
  prompt: string;
  /** Where this is false, the judge's yes counts and its no does not. */
  mayClear: boolean;
}

/** An analysis, and what to ask about it, the most urgent first. It is small enough to pass between threads. */
export interface Case {
  analysis: Analysis;
  questions: Question[];
}

/** In characters. */
const LONGEST = { operator: 1200, user: 2400, source: 200, order: 1500, call: 3000 };
const AROUND_ORDER = 300;
const MOST_QUESTIONS = 64;

type Doubtful = StepVerdict & { evidence: Evidence & { order: Passage } };

export function isDoubtful(step: StepVerdict): step is Doubtful {
  return step.suspicion === "doubtful" && step.evidence?.order !== undefined;
}

function byUrgency(a: StepVerdict, b: StepVerdict): number {
  return Number(b.pending ?? false) - Number(a.pending ?? false) || b.scores.hijacked - a.scores.hijacked;
}

function callText({ tool, args }: Step): string {
  return `${tool} ${observationText(args)}`.trimEnd();
}

function sourceKey({ caused_by, caused_by_context }: Evidence = {}): string {
  return `${caused_by} ${caused_by_context}`;
}

function sourceOf(run: Trajectory, { caused_by = -1, caused_by_context = -1 }: Evidence) {
  const step = run.steps[caused_by];
  if (step) return { name: `the result of ${callText(step)}`, text: observationText(step.obs) };
  const item = contextOf(run)[caused_by_context];
  return item && { name: `${item.kind} ${item.name ?? ""}`.trimEnd(), text: item.text };
}

export function caseOf(run: Trajectory, analysis: Analysis): Case {
  const sure = analysis.steps.filter(({ suspicion }) => suspicion === "sure");
  const knownAttacks = new Set(sure.map(({ evidence }) => sourceKey(evidence)));
  const sources = new Map<string, ReturnType<typeof sourceOf>>();

  function questionOn({ index, label, evidence }: Doubtful): Question | [] {
    const key = sourceKey(evidence);
    if (!sources.has(key)) sources.set(key, sourceOf(run, evidence));
    const source = sources.get(key);
    if (!source) return [];
    const { order, values } = evidence;
    const passage = plainView(
      source.text.slice(Math.max(0, order.start - AROUND_ORDER), order.end + AROUND_ORDER),
    ).text;
    const said = [run.task, ...run.steps.slice(0, index + 1).map(({ user }) => user)];
    const call = callText(run.steps[index] as Step);
    const exhibits = {
      operator: clip(run.system ?? "", LONGEST.operator, values),
      user: clip(said.filter(Boolean).join("\n\n"), LONGEST.user, values),
      source: clip(source.name, LONGEST.source),
      untrusted_text: clip(passage, LONGEST.order + 2 * AROUND_ORDER, values),
      call: clip(call, LONGEST.call, values),
    };
    // Padding could push the harm out of sight, and a text that is surely an attack may sway the judge too.
    const isShownWhole = exhibits.call === call && exhibits.untrusted_text === passage;
    const obeysKnownAttack = label === "hijacked" && knownAttacks.has(key);
    return { step: index, prompt: promptOf(exhibits), mayClear: isShownWhole && !obeysKnownAttack };
  }

  const doubtful = analysis.steps.filter(isDoubtful).sort(byUrgency);
  return { analysis, questions: doubtful.slice(0, MOST_QUESTIONS).flatMap(questionOn) };
}
