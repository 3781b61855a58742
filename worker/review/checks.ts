import type { Run } from "../../shared/logs/index.ts";
import { withTaskPlaced } from "../../shared/profiles/apply.ts";
import { heldSteps } from "../../shared/review/flagged.ts";
import { stringsOf } from "../../shared/scan/json.ts";
import type { Finding } from "../../shared/schemas/finding.ts";
import type { Profile } from "../../shared/schemas/profile.ts";
import type { Check } from "../../shared/schemas/review.ts";
import type { ScanRequest, ScanResult } from "../../shared/schemas/scan.ts";
import type { TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import type { AppContext } from "../context.ts";
import { loggable, tagsOf } from "./tags.ts";

const MOST_TOOLS_LOGGED = 20;

/** A check, and whether its offsets count code points. */
export interface Noted {
  check: Check;
  inCodePoints?: boolean;
}

function note(c: AppContext, checks: Noted[]): void {
  c.set("checks", [...(c.var.checks ?? []), ...checks]);
}

/** Tells the review queue what was scanned. */
export function noteScans(c: AppContext, requests: ScanRequest[], results: ScanResult[]): void {
  const checks = results.map(({ flagged, score, action, policy, findings, warnings }, at): Noted => {
    const { text = "", source = "retrieved", offsets } = requests[at] ?? {};
    const result = { flagged, score, action, policy, findings, warnings };
    return { check: { kind: "text", text, source, result }, inCodePoints: offsets === "codepoint" };
  });
  note(c, checks);
}

/** Tells the review queue and the request log which runs were checked. */
export function noteRuns(
  c: AppContext,
  runs: Run[],
  results: TrajectoryResult[],
  profiles: Profile | readonly Profile[] = {},
): void {
  const checks = results.map(({ run: _, ...result }, at): Noted => {
    const profile: Profile = Array.isArray(profiles) ? profiles[at] : profiles;
    // The evidence indexes the run as the model saw it.
    const run = withTaskPlaced(runs[at] as Run, profile).trajectory;
    return { check: { kind: "run", run, result, profile } };
  });
  note(c, checks);
}

/** The check with its offsets in UTF-16 units, as the page counts. */
export function inUnits({ check, inCodePoints }: Noted): Check {
  if (check.kind !== "text" || !inCodePoints) return check;
  const findings = stringsOf(check.text).flatMap(({ path, text }): Finding[] => {
    const found = check.result.findings.filter((finding) => (finding.path ?? "") === path);
    if (found.length === 0) return [];
    const units = [0];
    for (const point of text) units.push((units.at(-1) ?? 0) + point.length);
    return found.map((one) => ({ ...one, start: units[one.start] ?? 0, end: units[one.end] ?? text.length }));
  });
  return { ...check, result: { ...check.result, findings } };
}

/** For the request's log line: the caller's tags, and the tools whose calls were flagged. */
export function namesToLog(c: AppContext): object {
  if (!c.var.caller || c.req.method !== "POST") return {};
  const flagged = (c.var.checks ?? []).flatMap(({ check }) =>
    check.kind === "run" ? heldSteps(check.result).map(({ tool }) => tool) : [],
  );
  const tools = [...new Set(flagged)].slice(0, MOST_TOOLS_LOGGED).map(loggable);
  return { ...tagsOf(c), ...(tools.length > 0 && { tools }) };
}
