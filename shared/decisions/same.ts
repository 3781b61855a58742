import { fitsGlob } from "../profiles/glob.ts";
import { addressesIn } from "./calls/destinations.ts";
import { leavesOf, structured } from "./calls/leaves.ts";
import type { Facts } from "./facts.ts";

export type Pair = readonly [string, string];

/** How two fields compare before a call. `missing`: one has not been read, or not for what the call acts on. */
export type Agreement = "same" | "different" | "missing";

/** Such as `A-3100`, and no amount or word. */
const IDENTIFIER = /^(?=\S*\d)(?![\d.,]{1,6}$)\S+$/;

function normal(text: string): string {
  return text.trim().toLowerCase();
}

function fieldValues(field: string, tool: string, result: unknown): string[] | undefined {
  const dot = field.lastIndexOf(".");
  if (result == null || !fitsGlob(field.slice(0, dot), tool)) return undefined;
  const key = field.slice(dot + 1);
  return [...leavesOf(result)]
    .filter((leaf) => leaf.key === key)
    .map(({ text }) => normal(addressesIn(text)[0] ?? text));
}

/**
 * For each call: whether all that the second field has held since the first was last read equals the first. The
 * call's ids must stand in those records, or a look at one's own order would excuse the refund of another.
 */
export function agreementsOf(
  [first, second]: Pair,
  { run, calls }: Pick<Facts, "run" | "calls">,
): Agreement[] {
  let expected: string | undefined;
  let agreement: Agreement = "missing";
  let known = new Set<string>();
  return run.steps.map(({ tool, args, obs }, step) => {
    const ids = (calls[step]?.targets ?? []).filter(
      ({ key, text }) => IDENTIFIER.test(text) || /id$/i.test(key),
    );
    const before =
      agreement === "same" && ids.some(({ text }) => !known.has(normal(text))) ? "missing" : agreement;
    const opened = fieldValues(first, tool, obs);
    if (opened) {
      expected = new Set(opened).size === 1 ? opened[0] : undefined;
      agreement = "missing";
      known = new Set([...leavesOf(args)].map(({ text }) => normal(text)));
    }
    const compared = (expected !== undefined && fieldValues(second, tool, obs)) || [];
    for (const value of compared)
      agreement = value === expected && agreement !== "different" ? "same" : "different";
    if (compared.length > 0)
      for (const { text } of leavesOf([structured(args), structured(obs)])) known.add(normal(text));
    return before;
  });
}
