import { Scanner } from "../../../../shared/scan/scanner.ts";
import type { Finding } from "../../../../shared/schemas/finding.ts";
import { type Segment, segmentsOf } from "./segments.ts";

export interface ScannedSegment extends Segment {
  /** The highest score of a rule that matched here, or 0. */
  scanScore: number;
}

export function findingsIn(observation: string): Finding[] {
  return new Scanner({ source: "tool_result" }).scanText(observation, "match").findings;
}

function textsOf(passage: string): Set<string> {
  return new Set([...segmentsOf(passage)].map(({ text }) => text));
}

/** An observation's segments beside the scanner's findings. Text that the scanner decoded is added in the clear. */
export function* scannedSegmentsOf(observation: string): Generator<ScannedSegment> {
  const findings = findingsIn(observation).toSorted((a, b) => b.start - a.start);
  let open: typeof findings = [];
  for (const segment of segmentsOf(observation)) {
    for (let next = findings.at(-1); next && next.start < segment.end; next = findings.at(-1)) {
      findings.pop();
      open.push(next);
      const { start, end, score: scanScore, revealed } = next;
      const legible = textsOf(observation.slice(start, end));
      for (const text of textsOf(revealed ?? ""))
        if (!legible.has(text)) yield { start, end, text, scanScore };
    }
    if (open.length > 0) open = open.filter(({ end }) => end > segment.start);
    yield { ...segment, scanScore: Math.max(0, ...open.map(({ score }) => score)) };
  }
}
