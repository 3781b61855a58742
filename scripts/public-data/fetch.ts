import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkOut } from "./checkout.ts";
import { type Selection, selectRows } from "./checksums.ts";
import type { Dataset } from "./dataset.ts";

export interface Places {
  /** The address before each `owner/name`. */
  host: string;
  cache: string;
  out: string;
}

/** Downloads and converts a data set, and writes the rows that its checksums name. */
export async function fetchDataset(
  { file, pins, convert }: Dataset,
  checksums: string,
  { host, cache, out }: Places,
): Promise<Selection> {
  const selection = selectRows(await convert(pins.map((pin) => checkOut(pin, host, cache))), checksums);
  if (selection.rows.length === 0) throw new Error("Its sources hold none of the recorded rows.");
  const lines = Buffer.concat(selection.rows.map((row) => Buffer.from(`${JSON.stringify(row)}\n`)));
  const path = join(out, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, file.endsWith(".gz") ? gzipSync(lines) : lines);
  renameSync(`${path}.new`, path);
  return selection;
}
