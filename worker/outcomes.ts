import type { ScanResult } from "../shared/schemas/scan.ts";
import type { TrajectoryResult } from "../shared/schemas/trajectory.ts";
import type { Action, Warning } from "../shared/schemas/verdict.ts";

interface Verdict {
  action: Action;
  score: number;
  warnings?: Warning[] | undefined;
}

/** What the log keeps of a scan: enough to see what enforce would block, and none of the text. */
export function scanOutcome(results: ScanResult[]) {
  return {
    ...summary(results),
    items: results.length,
    flagged: results.filter((result) => result.flagged).length,
    rules: distinct(results.flatMap((result) => result.findings.map((finding) => finding.rule))),
  };
}

/** What the log keeps of a run: counts and step numbers, and none of the text. */
export function trajectoryOutcome(results: TrajectoryResult[]) {
  const compromised = results.filter((result) => result.compromised);
  return {
    ...summary(results),
    runs: results.length,
    steps: results.reduce((count, result) => count + result.steps.length, 0),
    compromised: compromised.length,
    formats: distinct(results.map((result) => result.format)),
    triage: (compromised[0] ?? results[0])?.triage,
  };
}

function summary(verdicts: Verdict[]) {
  const actions = new Set(verdicts.map((verdict) => verdict.action));
  return {
    action: (["block", "would_block"] as const).find((action) => actions.has(action)) ?? "allow",
    score: verdicts.reduce((highest, verdict) => Math.max(highest, verdict.score), 0),
    warnings: distinct(verdicts.flatMap(({ warnings = [] }) => warnings.map((warning) => warning.code))),
  };
}

export function distinct(values: string[]): string[] {
  return [...new Set(values)];
}
