import type { DeepScanRequest, DeepScanResult } from "../../../shared/schemas/model-server.ts";
import { deepFinding } from "../deep-finding.ts";
import { logit } from "../numbers.ts";
import type { NetworkOutput } from "../trunk.ts";
import { EvidenceFinder } from "./evidence.ts";
import { type Manifest1, textKindOf } from "./manifest.ts";
import type { EncodedRun } from "./recipe.ts";

/** Turns the segment head's scores into findings, shifted so that the model's threshold reads as 0.5. */
export function deepScanResults(
  items: DeepScanRequest["items"],
  run: EncodedRun,
  output: NetworkOutput,
  { thresholds }: Manifest1,
): DeepScanResult[] {
  const finder = new EvidenceFinder(run, output);
  return items.map(({ text, source }, item) => {
    const bar = logit(thresholds[textKindOf(source)]);
    // A flagged sentence takes its merely likely neighbours along, so that sanitising removes the whole order.
    const passages = finder.passages(item, (segment) => segment.logit >= Math.min(0, bar));
    return {
      findings: passages
        .filter((passage) => passage.logit >= bar)
        .map((passage) => deepFinding(text, passage, passage.logit - bar)),
      warnings: run.warnings
        .filter(({ step }) => step === item)
        .map(({ code, message }) => ({ code, message })),
    };
  });
}
