import type { z } from "zod";
import { decodeText } from "../files/decode.ts";
import { parseOrUndefined } from "../json/parse.ts";
import { parseOrThrow } from "../schemas/errors.ts";
import { readUnpacked } from "./gzip.ts";
import { filesUnder } from "./walk.ts";

/**
 * The records of a JSON Lines file or a JSON array, gzipped or not. An error names the file and the line.
 * Without a schema, the records are taken on trust.
 */
export function readJsonLines<Row>(file: string, schema?: z.ZodType<Row>): Row[] {
  const text = decodeText(readUnpacked(file));
  const parse = (place: string, read: () => unknown): Row => {
    try {
      return schema ? parseOrThrow(schema, read()) : (read() as Row);
    } catch (cause) {
      throw new Error(`${file}, ${place}: ${(cause as Error).message}`, { cause });
    }
  };
  const whole = parseOrUndefined(text);
  const rows = whole
    ? [whole].flat().map((value, index) => parse(`record ${index + 1}`, () => value))
    : text
        .split(/\r\n?|\n/)
        .flatMap((line, index) => (line.trim() ? [parse(`line ${index + 1}`, () => JSON.parse(line))] : []));
  if (rows.length === 0)
    throw new Error(`${file} holds no records. Give JSON Lines with one record on each line.`);
  return rows;
}

export function jsonLinesFilesUnder(folder: string): string[] {
  return filesUnder(folder).filter((path) => /\.jsonl(?:\.gz)?$/.test(path));
}
