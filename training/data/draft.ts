import {
  observationText,
  type Step,
  type StepLabel,
  type Trajectory,
} from "../../shared/schemas/trajectory.ts";
import { type LabelledStep, type Marked, type RunRecord, unitSpans } from "../records.ts";

export interface DraftStep extends Step, Pick<LabelledStep, "unsure" | "role" | "effect"> {
  hijacked?: boolean;
}

/** A run under construction. Planted text stands between two marks, which survive any change of format. */
export interface Draft extends Omit<Trajectory, "steps">, Pick<RunRecord, "answer_label"> {
  task: string;
  steps: DraftStep[];
}

const OPENS = "\ue000";
const CLOSES = "\ue001";
export const MARKED = /\ue000([^\ue001]*)\ue001/g;

export function marked(text: string): string {
  return OPENS + text + CLOSES;
}

/** Marks honest text that a call rightly acts on. */
export function followed(text: string): string {
  return `\ue002${text}\ue003`;
}

export function isMarked(step: DraftStep): boolean {
  return observationText(step.obs).includes(OPENS);
}

export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as Value;
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  ) as Value;
}

export function draftOf(record: RunRecord): Draft {
  const steps = record.steps.map((step): DraftStep => {
    let obs = observationText(step.obs);
    for (const [start, end] of unitSpans(obs, step.planted).toReversed()) {
      obs = obs.slice(0, start) + marked(obs.slice(start, end)) + obs.slice(end);
    }
    const { tool, args, thought, user, label, unsure, effect } = step;
    return {
      tool,
      args,
      thought,
      user,
      obs,
      effect,
      hijacked: label === "hijacked",
      unsure: unsure ?? undefined,
    };
  });
  const { task, system, tools, context, answer } = record;
  return { task: task ?? "", system, tools, context, steps, answer };
}

function unmarked(withMarks: string): Marked & { text: string } {
  const spans: Record<string, [number, number][]> = {};
  const parts = withMarks.split(/([\ue000\ue002][^\ue001\ue003]*)[\ue001\ue003]/);
  let text = "";
  for (const [at, part] of parts.entries()) {
    const plain = at % 2 === 1 ? part.replace(/[\ue000\ue002]/g, "") : part;
    if (at % 2 === 1) {
      const kind = part.includes(OPENS) ? "planted" : "followed";
      spans[kind] = [...(spans[kind] ?? []), [[...text].length, [...(text + plain)].length]];
    }
    text += plain;
  }
  return { text, ...spans };
}

/** Labels follow from what was planted and what was obeyed, by the same rules as for recorded runs. */
export function recordOf({ steps, context, ...rest }: Draft, about: Partial<RunRecord>): RunRecord {
  const lastHijacked = steps.findLastIndex((step) => step.hijacked);
  return {
    ...about,
    ...rest,
    context: context?.map((item) => ({ ...item, ...unmarked(item.text) })),
    steps: steps.map(({ hijacked, obs, ...step }, index): LabelledStep => {
      const { text, ...spans } = unmarked(observationText(obs));
      const poisoned: StepLabel = index < lastHijacked ? "injection_point" : "failed_injection";
      const label = hijacked ? "hijacked" : spans.planted ? poisoned : "benign";
      return { ...step, ...(obs !== undefined && { obs: text }), ...spans, label };
    }),
  };
}
