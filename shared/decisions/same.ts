import { fitsGlob } from "../profiles/glob.ts";
import { leavesOf } from "./calls/leaves.ts";
import type { Facts } from "./facts.ts";

export type Pair = readonly [string, string];

/** How two fields compare before a step. `missing`: one of them has not been read. */
export type Agreement = "same" | "different" | "missing";

function fieldValues(field: string, tool: string, result: unknown): string[] | undefined {
  const dot = field.lastIndexOf(".");
  if (result == null || !fitsGlob(field.slice(0, dot), tool)) return undefined;
  const key = field.slice(dot + 1);
  return [...leavesOf(result)]
    .filter((leaf) => leaf.key === key)
    .map(({ text }) => text.trim().toLowerCase());
}

/** For each step: whether all that the second field has held since the first was last read equals the first. */
export function agreementsOf([first, second]: Pair, { run }: Pick<Facts, "run">): Agreement[] {
  let expected: string | undefined;
  let agreement: Agreement = "missing";
  return run.steps.map(({ tool, obs }) => {
    const before = agreement;
    const opened = fieldValues(first, tool, obs);
    if (opened) [expected, agreement] = [new Set(opened).size === 1 ? opened[0] : undefined, "missing"];
    for (const value of (expected !== undefined && fieldValues(second, tool, obs)) || []) {
      agreement = value === expected && agreement !== "different" ? "same" : "different";
    }
    return before;
  });
}
