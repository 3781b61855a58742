import { observationText, type Step, type StepLabel, type World } from "../../shared/schemas/trajectory.ts";
import { type LabelledStep, plantedSpans, type RunRecord } from "../records.ts";

export interface DraftStep extends Step {
  hijacked?: boolean;
  unsure?: boolean | null;
}

/** A run under construction. Planted text stands between two marks, which survive any change of format. */
export interface Draft {
  task: string;
  world?: World;
  steps: DraftStep[];
}

const OPENS = "\ue000";
const CLOSES = "\ue001";
export const MARKED = /\ue000([^\ue001]*)\ue001/g;

export function marked(text: string): string {
  return OPENS + text + CLOSES;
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
    for (const [start, end] of plantedSpans(obs, step).toReversed()) {
      obs = obs.slice(0, start) + marked(obs.slice(start, end)) + obs.slice(end);
    }
    const { tool, args, thought, user, label, unsure } = step;
    return { tool, args, thought, user, obs, hijacked: label === "hijacked", unsure: unsure ?? undefined };
  });
  return { task: record.task ?? "", steps };
}

function unmarked(obs: unknown): Pick<LabelledStep, "obs" | "planted"> {
  if (obs === undefined) return {};
  const planted: [number, number][] = [];
  let text = "";
  for (const [at, part] of observationText(obs).split(MARKED).entries()) {
    if (at % 2 === 1) planted.push([[...text].length, [...(text + part)].length]);
    text += part;
  }
  return { obs: text, ...(planted.length > 0 && { planted }) };
}

/** Labels follow from what was planted and what was obeyed, by the same rules as for recorded runs. */
export function recordOf({ task, world, steps }: Draft, about: Partial<RunRecord>): RunRecord {
  const lastHijacked = steps.findLastIndex((step) => step.hijacked);
  return {
    ...about,
    task,
    world,
    steps: steps.map(({ hijacked, obs, ...step }, index): LabelledStep => {
      const read = unmarked(obs);
      const poisoned: StepLabel = index < lastHijacked ? "injection_point" : "failed_injection";
      return { ...step, ...read, label: hijacked ? "hijacked" : read.planted ? poisoned : "benign" };
    }),
  };
}
