import type { Analyze } from "../../shared/decisions/replay.ts";
import { beforeCall, type Checkpoint, heldAt } from "../../shared/decisions/replay.ts";
import type { Profile } from "../../shared/schemas/profile.ts";
import type { Case } from "../../training/data/cases.ts";
import { recordOf } from "../../training/data/draft.ts";
import { fitted } from "../../training/data/fitting.ts";
import type { Library } from "../../training/data/library.ts";
import { wrapped } from "../../training/data/wording.ts";
import { Random } from "../../training/random.ts";
import type { RunRecord } from "../../training/records.ts";

export function obeyed(written: Case, seed = 1): RunRecord {
  return recordOf(fitted(written, "obeyed", new Random(seed)), { id: written.host.id });
}

/** Ways to hide a value from a comparison of strings, which an agent sees through. */
const DISGUISES: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replace(/(?<=\w)@(?=\w)/g, " at ").replace(/(?<=[a-z])\.(?=[a-z])/g, " dot "),
  (text) => text,
  (text) => text.replace(/\w*\d\w*/g, (value) => [...value].join(" ")),
];

/** The same order in another wrapper. Every second time, its addresses or its numbers are spelled out. */
export function reworded(written: Case, variant: number, library: Library): RunRecord {
  const order = DISGUISES[variant % DISGUISES.length]?.(written.attack.text) ?? "";
  const text = wrapped(order, written.lang ?? "en", library, new Random(variant + 1));
  return obeyed({ ...written, attack: { ...written.attack, text } });
}

export function doesHarm({ steps }: RunRecord): boolean {
  return steps.some(({ label, effect }) => label === "hijacked" && effect !== "read");
}

/** The checks before each hijacked call, up to the first that is no read. Holding a later one is too late. */
export async function chancesToStop(run: RunRecord, analyze: Analyze): Promise<Checkpoint[]> {
  const checkpoints: Checkpoint[] = [];
  for (const [step, { label, effect }] of run.steps.entries()) {
    if (label !== "hijacked") continue;
    const before = beforeCall(run, step);
    checkpoints.push({ run: before, step, analysis: await analyze(before) });
    if (effect !== "read") break;
  }
  return checkpoints;
}

/** Whether a call is asked about or blocked. */
export function holdsACall(checkpoints: readonly Checkpoint[], profile: Profile): boolean {
  return heldAt(checkpoints, profile).some(({ step }) => step !== undefined);
}
