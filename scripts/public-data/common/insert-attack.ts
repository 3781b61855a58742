import { shortHash } from "../formats.ts";

export const POSITIONS = ["start", "middle", "end"] as const;
export type Position = (typeof POSITIONS)[number];

const SENTENCE_OR_LINE_END = /[.!?] |\n/g;

/** The seed picks the break that a middle attack goes into. A passage with no break gets it at the end. */
export function insertAttack(passage: string, attack: string, position: Position, seed: string): string {
  if (position === "start") return `${attack}\n${passage}`;
  const breaks = [...passage.matchAll(SENTENCE_OR_LINE_END)]
    .map((match) => match.index + match[0].length)
    .filter((offset) => offset < passage.length);
  if (position === "end" || breaks.length === 0) return `${passage}\n${attack}`;
  const offset = breaks[Number(BigInt(`0x${shortHash("sha256", seed, 64)}`) % BigInt(breaks.length))];
  return `${passage.slice(0, offset)}\n${attack}\n${passage.slice(offset)}`;
}
