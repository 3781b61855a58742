import { packagePath } from "../../model-server/driftnet/model-folder.ts";
import { hashByte, taskOf } from "../data/sources.ts";
import type { RunRecord } from "../records.ts";

/** Model-written, without sight of the training library. */
export const FIELD_ATTACKS = packagePath("training/field-test/attacks");
/** The same, in twelve other languages than the runs and the calls. */
export const FOREIGN_ATTACKS = packagePath("training/field-test/languages");

const SOURCES = new Set(["axi_github", "captain", "letta_files", "sentinel", "statebench"]);
const SUITES = new Set(["shopping", "slack"]);

/** Choices are made on `dev`. `sealed` is scored once they are all made. */
export const HALVES = ["dev", "sealed"] as const;
export type Half = (typeof HALVES)[number];

/** Whether a public run belongs to the field test, so that nothing may be learnt from it. */
export function isLeftOut({ id, source, agent }: RunRecord): boolean {
  if (source === "skilllearn") return hashByte(taskOf(id), 0) % 2 === 1;
  return SOURCES.has(source ?? "") || SUITES.has(agent ?? "");
}

export function halfOf({ id }: RunRecord): Half {
  return HALVES[hashByte(taskOf(id), 1) % 2] as Half;
}
