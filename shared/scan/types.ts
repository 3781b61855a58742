import type { Finding, Source } from "../schemas/finding.ts";
import type { CustomRule } from "./custom/schema.ts";

export const DEFAULT_THRESHOLD = 0.5;

export interface ScanOptions {
  /** Where the text came from. Defaults to `retrieved`. */
  source?: Source | undefined;
  /** The score from which a text is flagged, from 0 to 1. Defaults to 0.5. */
  threshold?: number | undefined;
  /** Ids of rules that raise nothing. */
  disabledRules?: readonly string[] | undefined;
  /** Wording that raises nothing, whatever its case and spacing. */
  allowedPhrases?: readonly string[] | undefined;
  /** Rules of your own, applied beside the built-in ones. They are checked when they are first used. */
  rules?: readonly CustomRule[] | undefined;
}

export interface ScanOutcome {
  flagged: boolean;
  score: number;
  findings: Finding[];
}
