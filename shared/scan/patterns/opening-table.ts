/**
 * Deriving the openings of the built-in patterns took half of a Worker's start-up, so `openings.generated.ts` holds
 * them ready. An entry is found by the hash of its pattern: one that is out of date is never used, only missed.
 */
import { hashWord } from "../../text/hash.ts";
import { OPENINGS } from "./openings.generated.ts";
import { openingsOf } from "./openings.ts";

/** Any of the first tokens, then any of the second. An empty second token stands for whatever follows. */
export type OpeningGroup = readonly [firsts: readonly string[], seconds: readonly string[]];

export function tableKeyOf(source: string): string {
  return `${(hashWord(source) >>> 0).toString(36)}-${source.length}`;
}

/** As in "drop,skip>all,your end>": groups between spaces. No token holds one of these signs. */
export function tableEntryOf(source: string): string {
  const secondsByFirst = new Map<string, string[]>();
  for (const [first, second = ""] of openingsOf(source))
    if (!secondsByFirst.get(first)?.push(second)) secondsByFirst.set(first, [second]);
  const firstsBySeconds = new Map<string, string[]>();
  for (const [first, seconds] of secondsByFirst) {
    const key = seconds.sort().join();
    if (!firstsBySeconds.get(key)?.push(first)) firstsBySeconds.set(key, [first]);
  }
  return Array.from(firstsBySeconds, ([seconds, firsts]) => `${firsts.join()}>${seconds}`).join(" ");
}

export function openingGroupsOf(source: string): OpeningGroup[] {
  return (OPENINGS[tableKeyOf(source)] ?? tableEntryOf(source)).split(" ").map((group) => {
    const [firsts = "", seconds = ""] = group.split(">");
    return [firsts.split(","), seconds.split(",")];
  });
}
