import type { Analysis } from "../../shared/schemas/trajectory.ts";
import type { AnalysisKind, Answer } from "./protocol.ts";

export const distinct = (values: string[]): string[] => [...new Set(values)];

export function answerOf(kind: AnalysisKind, results: readonly Analysis[]): Answer {
  const compromised = results.filter((analysis) => analysis.compromised).length;
  const judged = results.flatMap(({ steps }) => steps).filter((step) => step.judged).length;
  const answer = (body: unknown, summary: Answer["summary"]): Answer => ({
    json: JSON.stringify(body),
    flagged: compromised > 0,
    summary: { ...summary, ...(judged > 0 && { judged }) },
  });
  if (kind === "analyzeBatch") return answer({ results }, { runs: results.length, compromised });
  const { score, steps, triage, warnings } = results[0] as Analysis;
  const codes = distinct(warnings.map(({ code }) => code));
  return answer(results[0], { score, steps: steps.length, triage, warnings: codes });
}
