import { addressesIn } from "../../decisions/calls/destinations.ts";
import { leavesOf, structured } from "../../decisions/calls/leaves.ts";
import type { Facts } from "../../decisions/facts.ts";
import { agreementsOf, type Pair } from "../../decisions/same.ts";
import { isLiteral } from "./needs.ts";
import { entryOf, Tally } from "./tally.ts";

/** A run with more such fields is no case of one person's ticket and that person's order. */
const MOST_FIELDS = 8;

/** Each TOOL.FIELD that holds one whole e-mail address, in the order of first reading. */
function addressFields({ run }: Facts): string[] {
  const fields = run.steps.flatMap(({ tool, obs }) =>
    typeof structured(obs) === "object"
      ? [...leavesOf(obs)].flatMap(({ key, text }) =>
          /^\w+$/.test(key) && addressesIn(text)[0] === text.toLowerCase() ? [`${tool}.${key}`] : [],
        )
      : [],
  );
  return [...new Set(fields)].filter(isLiteral).slice(0, MOST_FIELDS);
}

function toolOf(field: string): string {
  return field.slice(0, field.lastIndexOf("."));
}

/** Learns which two results name the same person whenever a tool is called, as a ticket and its order do. */
export class Owners {
  readonly #calls = new Tally();
  readonly #agreed = new Map<string, Tally>();

  add(run: string, facts: Facts): void {
    const fields = addressFields(facts);
    const pairs = fields.flatMap((first, at) =>
      fields
        .slice(at + 1)
        .flatMap((second): Pair[] => (toolOf(first) === toolOf(second) ? [] : [[first, second]])),
    );
    const tools = new Set(facts.calls.map(({ tool }) => tool));
    this.#calls.add(run, tools);
    for (const pair of pairs) {
      const agreements = agreementsOf(pair, facts);
      const broken = new Set(
        facts.calls.filter(({ step }) => agreements[step] !== "same").map(({ tool }) => tool),
      );
      for (const tool of tools) {
        if (!broken.has(tool))
          entryOf(this.#agreed, tool, () => new Tally()).add(run, [JSON.stringify(pair)]);
      }
    }
  }

  /** Fewer than `leastRuns` runs may break a pair, or one attacked run could lift the limit. */
  pairsFor(from: string, to: string, leastRuns: number): [string, string][] {
    const enough = Math.max(leastRuns, this.#calls.count(to) - leastRuns + 1);
    const pairs = (this.#agreed.get(to)?.seenIn(enough) ?? []).map((pair): [string, string] =>
      JSON.parse(pair),
    );
    return pairs.filter(([first]) => toolOf(first) === from);
  }
}
