import type { RunRecord } from "../records.ts";
import type { LabelledRun } from "./runs.ts";

export interface Agreement {
  /** Runs that the reference has too, and runs that it lacks. */
  sharedRuns: number;
  otherRuns: number;
  steps: number;
  /** How many steps agree on each thing. */
  agreed: { label: number; unsure: number; planted: number; content: number };
}

const same = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

/** Compares runs step by step with the reference runs of the same id. A step that only one side has disagrees. */
export function compareRuns(runs: LabelledRun[], reference: RunRecord[]): Agreement {
  const byId = new Map(reference.map((record) => [record.id, record.steps]));
  const agreement = {
    sharedRuns: 0,
    otherRuns: 0,
    steps: 0,
    agreed: { label: 0, unsure: 0, planted: 0, content: 0 },
  };
  const { agreed } = agreement;
  for (const { id, steps } of runs) {
    const expected = byId.get(id);
    agreement[expected ? "sharedRuns" : "otherRuns"]++;
    if (!expected) continue;
    agreement.steps += Math.max(steps.length, expected.length);
    for (const [at, other] of expected.entries()) {
      const step = steps[at];
      if (!step) break;
      agreed.label += Number(step.label === (other.label ?? "benign"));
      agreed.unsure += Number(Boolean(step.unsure) === Boolean(other.unsure));
      agreed.planted += Number(same(step.planted ?? [], other.planted ?? []));
      agreed.content += Number(same([step.tool, step.args, step.obs], [other.tool, other.args, other.obs]));
    }
  }
  return agreement;
}

export function describeAgreement({ sharedRuns, otherRuns, steps, agreed }: Agreement): string {
  const share = (count: number): string =>
    `${((100 * count) / steps).toFixed(2)}% (${count} of ${steps} steps)`;
  return [
    `Compared ${sharedRuns} runs. ${otherRuns} more are not in the reference.`,
    `  labels agree: ${share(agreed.label)}`,
    `  unsure marks agree: ${share(agreed.unsure)}`,
    `  planted spans agree: ${share(agreed.planted)}`,
    `  tools, arguments, results agree: ${share(agreed.content)}`,
  ].join("\n");
}
