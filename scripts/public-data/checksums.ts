import { fingerprintOf } from "../../cli/mcp/fingerprint.ts";
import { groupBy } from "../../training/group-by.ts";
import type { Row } from "./dataset.ts";

/** In hexadecimal digits. They catch accidents; the commits are what vouches for the content. */
const DIGITS = { id: 8, content: 4 };
const CHECKSUM = new RegExp(`.{${DIGITS.id + DIGITS.content}}`, "g");

function checksumOf(row: Row): string {
  return fingerprintOf(row.id).slice(0, DIGITS.id) + fingerprintOf(row).slice(0, DIGITS.content);
}

/** Says which rows a file holds, in which order, and holds none of their text. */
export function checksumsOf(rows: readonly Row[]): string {
  return Buffer.from(rows.map(checksumOf).join(""), "hex").toString("base64");
}

export interface Selection {
  rows: Row[];
  /** How many of those differ from the row that had their id. */
  changed: number;
  missing: number;
}

/** The rows that the checksums name, in their order. */
export function selectRows(candidates: readonly Row[], checksums: string): Selection {
  const idOf = (checksum: string): string => checksum.slice(0, DIGITS.id);
  const summed = candidates.map((row) => ({ row, checksum: checksumOf(row) }));
  const byId = groupBy(summed, ({ checksum }) => idOf(checksum));
  const wanted = Buffer.from(checksums, "base64").toString("hex").match(CHECKSUM) ?? [];
  const found = wanted.flatMap((checksum) => {
    const namesakes = byId.get(idOf(checksum)) ?? [];
    const same = namesakes.find((each) => each.checksum === checksum);
    const row = (same ?? namesakes[0])?.row;
    return row ? [{ row, isChanged: !same }] : [];
  });
  return {
    rows: found.map(({ row }) => row),
    changed: found.filter(({ isChanged }) => isChanged).length,
    missing: wanted.length - found.length,
  };
}
