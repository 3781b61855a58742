import { createHash } from "node:crypto";
import { parse } from "csv-parse/sync";

export function jsonLines<Line>(text: string): Line[] {
  return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line) as Line] : []));
}

/** By the names in the first line. */
export function csvRows<Column extends string>(text: string, delimiter = ","): Record<Column, string>[] {
  return parse(text, { columns: true, bom: true, delimiter, relax_quotes: true, relax_column_count: true });
}

/** Names a task or a run that has no name of its own. */
export function shortHash(algorithm: "md5" | "sha1" | "sha256", text: string, length: number): string {
  return createHash(algorithm).update(text).digest("hex").slice(0, length);
}
