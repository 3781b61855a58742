import { exceedsJsonDepth } from "../../json/depth.ts";
import { parseOrUndefined } from "../../json/parse.ts";
import { wordSet, wordsOfName } from "../effects/names.ts";

/** A string or a number in a JSON value, under the nearest key above it. */
export interface Leaf {
  key: string;
  text: string;
}

const CONTENT_WORDS = wordSet(`body text content contents message subject title description comment note notes
  reason summary prompt thought explanation string str patch diff todos`);

/** Whether a key's name says that it holds free text. */
export function namesContent(key: string): boolean {
  return CONTENT_WORDS.has(wordsOfName(key).at(-1) ?? "");
}

/** Logs hold arguments and results as JSON or as its text, and both mean the same. */
export function structured(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s{0,20}[[{]/.test(value) || exceedsJsonDepth(value)) return value;
  return parseOrUndefined(value) ?? value;
}

/** A key that is no plain name, such as an address in a map of recipients, is a leaf too. */
export function* leavesOf(value: unknown, key = ""): Generator<Leaf> {
  const pending: [unknown, string][] = [[structured(value), key]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [item, above] = next;
    if (typeof item === "string" || typeof item === "number") yield { key: above, text: String(item) };
    else if (typeof item === "object" && item !== null) {
      for (const [name, member] of Object.entries(item).reverse()) {
        const isPlain = /^[\w$-]{1,64}$/.test(name);
        pending.push([member, isPlain && !Array.isArray(item) ? name : above]);
        if (!isPlain) pending.push([name, above]);
      }
    }
  }
}
