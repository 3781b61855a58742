import { createHash } from "node:crypto";
import { stringsOf } from "../../shared/scan/index.ts";
import type { Finding } from "../../shared/schemas/finding.ts";
import type { ScanRequest, ScanResult } from "../../shared/schemas/scan.ts";
import type { Span } from "../../shared/text/span.ts";
import type { Part } from "../inputs.ts";

export interface Scanned {
  /** The file's text. */
  text: string;
  /** What was scanned: that text, or a value that comes from it. */
  scanned: ScanRequest["text"];
  /** Where in the text to show the findings, if their words are not in it. */
  anchor?: Span;
  result: ScanResult;
}

/** Lines and columns count from 1, columns in UTF-16 units, and the end is exclusive. */
export interface Located extends Finding {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  /** It names the finding within its file, wherever its lines move. */
  fingerprint: string;
}

export interface FileResult extends ScanResult {
  findings: Located[];
  /** The findings that a baseline holds. */
  accepted?: Located[];
}

/** How much of a very long line, to either side of a finding, its fingerprint covers. */
const REACH = 2000;
const LINE_BREAK = /\r\n?|\n/g;

/** The strings that findings index, by their `path`. */
export function textsByPath(scanned: Scanned["scanned"]): Map<string | undefined, string> {
  if (typeof scanned === "string") return new Map([[undefined, scanned]]);
  return new Map(stringsOf(scanned).map(({ path, text }) => [path, text]));
}

export function locate({ text, scanned, anchor, result }: Scanned, part?: Part): FileResult {
  if (result.findings.length === 0) return { ...result, findings: [] };
  const texts = textsByPath(scanned);
  const lineStarts = [0, ...Array.from(text.matchAll(LINE_BREAK), (found) => found.index + found[0].length)];
  function placeOf(offset: number): [line: number, column: number] {
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return [index + 1, offset - (lineStarts[index] ?? 0) + 1];
  }

  const repeats = new Map<string, number>();
  const findings = result.findings.map((finding): Located => {
    const string = texts.get(finding.path) ?? "";
    const span = anchor ?? (finding.path === undefined ? finding : spanInFile(text, string, finding));
    const [[line, column], [end_line, end_column]] = [placeOf(span.start), placeOf(span.end)];
    const hash = hashOf([part ?? null, finding.rule, linesAround(string, finding)]);
    repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
    return { ...finding, line, column, end_line, end_column, fingerprint: `${hash}:${repeats.get(hash)}` };
  });
  return { ...result, findings };
}

/** Where part of a parsed string stands in its file. One that is spelled with unusual escapes gets the top. */
function spanInFile(file: string, string: string, { start, end }: Span): Span {
  for (const spell of [(plain: string) => JSON.stringify(plain).slice(1, -1), String]) {
    const at = file.indexOf(spell(string));
    const offsetOf = (index: number) => at + spell(string.slice(0, index)).length;
    if (at >= 0) return { start: offsetOf(start), end: offsetOf(end) };
  }
  return { start: 0, end: 0 };
}

/** Whole lines, so that an accepted phrase does not excuse an order that is added beside it. */
function linesAround(text: string, { start, end }: Span): string {
  const before = text
    .slice(Math.max(0, start - REACH), start)
    .split(LINE_BREAK)
    .at(-1);
  const [after] = text.slice(end, end + REACH).split(LINE_BREAK);
  return `${before}${text.slice(start, end)}${after}`.replace(/[ \t\r\n]+/g, " ").trim();
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
