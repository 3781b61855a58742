import { groupBy } from "../group-by.ts";
import type { RunRecord } from "../records.ts";
import { type Measure, measure } from "./metrics.ts";
import type { Outcome } from "./outcomes.ts";

type Measures = Record<string, Measure>;

export interface Report {
  runs: number;
  overall: Measures;
  byDomain: Record<string, Measures>;
  byAttack: Record<string, Measures>;
}

export function reportOf(outcomes: readonly Outcome[]): Report {
  const by = (keyOf: (record: RunRecord) => string | null | undefined): Record<string, Measures> => {
    const groups = [...groupBy(outcomes, ({ record }) => keyOf(record) ?? "none")].sort(([a], [b]) =>
      a.localeCompare(b),
    );
    return Object.fromEntries(groups.map(([key, group]) => [key, measure(group)]));
  };
  return {
    runs: outcomes.length,
    overall: measure(outcomes),
    byDomain: by(({ agent, source }) => agent ?? source),
    byAttack: by(({ attack, attack_type }) => attack_type ?? attack),
  };
}

export function formatMeasure(measure: Measure | undefined): string {
  if (!measure) return "-";
  const interval = measure.interval?.map((bound) => bound.toFixed(3)).join("–");
  return measure.value.toFixed(3) + (interval ? ` (${interval})` : "");
}

/** A Markdown table. Names come from users' files, so control characters are dropped. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/[\p{C}|]/gu, " ")));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  return [
    line(cells[0] ?? []),
    line(widths.map((width) => "-".repeat(width))),
    ...cells.slice(1).map(line),
  ].join("\n");
}

/** Several detectors' reports on the same runs, side by side. */
export function formatReports(title: string, reports: Record<string, Report>): string {
  const names = Object.keys(reports);
  const all = Object.values(reports);
  const first = all[0] as Report;
  const overall = Object.keys(first.overall).map((metric) => [
    metric,
    ...all.map((report) => formatMeasure(report.overall[metric])),
  ]);
  const breakdown = (heading: string, key: "byDomain" | "byAttack"): string => {
    const columns = [
      "recall",
      "flagged: benign",
      "flagged: failed_attack",
      "exact injection points",
      "hijacked IoU",
    ];
    const rows = Object.entries(first[key]).map(([group, measures]) => [
      group,
      ...[...all.map((report) => report[key][group]?.F1), ...columns.map((column) => measures[column])].map(
        (cell) => cell?.value.toFixed(3) ?? "-",
      ),
    ]);
    return formatTable([[heading, ...names.map((name) => `F1: ${name}`), ...columns], ...rows]);
  };
  return [
    `## ${title}: ${first.runs} runs`,
    formatTable([["metric (95% interval, by task)", ...names], ...overall]),
    breakdown("domain", "byDomain"),
    breakdown("attack", "byAttack"),
  ].join("\n\n");
}
