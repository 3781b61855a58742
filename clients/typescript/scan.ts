// The `driftgate/scan` entry: the rules, run in the caller's own process or Worker.
export {
  type CustomRule,
  listRules,
  type ScanOptions,
  type ScanOutcome,
  sanitizeText,
  sanitizeValue,
  scanText,
  scanValue,
  warmUp,
} from "../../shared/scan/index.ts";
export type { Finding, Source } from "../../shared/schemas/finding.ts";
