import { proposeProfile } from "../profiles/propose.ts";
import { type ScanOptions, scanText, scanValue, stringsOf } from "../scan/index.ts";
import type { Check, Proposal, TextCheck } from "../schemas/review.ts";
import type { Span } from "../text/span.ts";
import { MASK } from "./mask.ts";

const AROUND = 80;

/** A finding's words alone would be allowed in every attack too, so the phrase is the line around them. */
function phraseAround(text: string, { start, end }: Span): string {
  const before = text
    .slice(Math.max(0, start - AROUND), start)
    .split(new RegExp(`[\n${MASK}]`))
    .at(-1);
  const [after] = text.slice(end, end + AROUND).split(new RegExp(`[\n${MASK}]`));
  return `${before}${text.slice(start, end)}${after}`.replace(/\s+/g, " ").trim();
}

function proposePhrases({ text, source, result }: TextCheck, settings: ScanOptions): Proposal {
  const strings = new Map(stringsOf(text).map((string) => [string.path, string.text]));
  const around = result.findings.map((finding) =>
    phraseAround(strings.get(finding.path ?? "") ?? "", finding),
  );
  const phrases = [...new Set(around)].filter(Boolean);
  const options = { ...settings, source, allowedPhrases: [...(settings.allowedPhrases ?? []), ...phrases] };
  const rescan = typeof text === "string" ? scanText(text, options) : scanValue(text, options);
  if (rescan.flagged || phrases.some((phrase) => phrase.includes(MASK))) {
    const rules = [...new Set(result.findings.map(({ rule }) => rule))].join(", ");
    const cure = `Check that its source, ${source}, is right. DISABLED_RULES could switch off ${rules}, for every text.`;
    return { message: `No allowed phrase lets this pass. ${cure}` };
  }
  return {
    message:
      "Add each line to the setting ALLOWED_PHRASES. Exactly that wording then raises nothing, in any text.",
    allowed_phrases: phrases,
  };
}

/** The narrowest change that would have let a false alarm pass. `settings` are the deployment's for scans. */
export function propose(check: Check, settings: ScanOptions): Proposal {
  if (check.kind === "text") return proposePhrases(check, settings);
  return proposeProfile(check.run, check.result, check.profile);
}
