import { type FileResult, type Scanned, textsByPath } from "../findings/locate.ts";
import { cleanVerdict, quote, type Style, warningLine } from "./style.ts";
import { count, printable } from "./text.ts";

const MOST_FINDINGS_SHOWN = 10;
const INDENT = "    ";

/** A scan's verdict, then each finding with its line, its column and its words. */
export function describeScan(
  title: string,
  scanned: Scanned["scanned"],
  result: FileResult,
  style: Style,
): string[] {
  const { warnings = [], accepted = [] } = result;
  const verdict = result.flagged ? style.bold(style.red("FLAGGED")) : cleanVerdict(warnings, style);
  const notes = `score ${result.score.toFixed(2)}${accepted.length > 0 ? `, ${accepted.length} accepted` : ""}`;
  const lines = [`${style.bold(title)}  ${verdict}  ${style.dim(notes)}`];

  const shown = result.findings
    .toSorted((a, b) => b.score - a.score)
    .slice(0, style.verbose ? undefined : MOST_FINDINGS_SHOWN)
    .sort((a, b) => a.line - b.line || a.column - b.column);
  const texts = textsByPath(scanned);
  for (const { code, rule, score, view, start, end, revealed, path, line, column } of shown) {
    const details = [rule, score.toFixed(2), view !== "plain" && `read as ${view}`, path && `in ${path}`];
    const words = quote(texts.get(path)?.slice(start, end) ?? "", INDENT.length, style);
    if (revealed) words.push(style.dim("which says"), ...quote(revealed, INDENT.length, style));
    lines.push(
      `  ${style.cyan(`${line}:${column}`)}  ${printable(code)}  ${style.dim(printable(details.filter(Boolean).join(", ")))}`,
      ...words.map((line) => INDENT + line),
    );
  }
  const hidden = result.findings.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`  ${count(hidden, "more finding")}: see --verbose`));
  return [...lines, ...warnings.map((warning) => warningLine(warning, style))];
}
