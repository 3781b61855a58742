import { unreadableKind } from "../files/binary.ts";
import { DEFAULT_THRESHOLD, type ScanOptions, stringsOf, toCodePointOffsets } from "../scan/index.ts";
import { byPath } from "../scan/json.ts";
import { Scanner } from "../scan/scanner.ts";
import type { Cut, Finding } from "../schemas/finding.ts";
import type { ScanRequest, ScanResult } from "../schemas/scan.ts";
import { actionFor, type Mode, type OwnWarning } from "../schemas/verdict.ts";
import { type DeepOutcome, scanDeeply } from "./deep-scan.ts";
import type { ModelClient } from "./model-client.ts";

/** What a deployment sets once. `mode` applies to requests that name none, and defaults to observe. */
export interface ScanSettings extends Omit<ScanOptions, "source"> {
  mode?: Mode;
}

/** Answers each request, in order. The model is asked once, and only if some request is `deep`. */
export async function scanRequests(
  requests: ScanRequest[],
  settings: ScanSettings,
  model: ModelClient,
): Promise<ScanResult[]> {
  const deepOutcomes = await scanDeeply(requests, settings, model);
  return requests.map((request) => answer(request, settings, deepOutcomes.get(request)));
}

function answer(request: ScanRequest, settings: ScanSettings, deep: DeepOutcome | undefined): ScanResult {
  const { text, source } = request;
  const { mode = "observe", ...ruleSettings } = settings;
  const scanner = new Scanner({ ...ruleSettings, source });
  const byRules = typeof text === "string" ? scanner.scanText(text) : scanner.scanValue(text);

  const byModel = deep?.findings ?? [];
  const modelScore = byModel.reduce((highest, finding) => Math.max(highest, finding.score), 0);
  const flagged =
    byRules.flagged || (byModel.length > 0 && modelScore >= (settings.threshold ?? DEFAULT_THRESHOLD));
  const findings = [...byRules.findings, ...byModel];
  if (typeof text === "string") findings.sort((a, b) => a.start - b.start);

  const warnings = [...binaryWarnings(text), ...(deep?.warnings ?? [])];

  return {
    flagged,
    score: Math.max(byRules.score, modelScore),
    action: actionFor(flagged, request.mode ?? mode),
    policy: source === "user" ? "injection.direct" : "injection.indirect",
    findings: withOffsets(request, findings),
    // What is not flagged has nothing to cut, and is not read again.
    ...(request.sanitize &&
      (flagged ? sanitize(request, scanner, byModel) : { sanitized: text, removed: [] })),
    ...(warnings.length > 0 ? { warnings } : {}),
  };
}

/** One is enough, however many strings of a value are binary. */
function binaryWarnings(value: ScanRequest["text"]): OwnWarning[] {
  for (const { text, path } of stringsOf(value)) {
    const kind = unreadableKind(text);
    if (!kind) continue;
    const message = `This looks like ${kind}, and what is packed in it was not read. Extract its text, and send that.`;
    return [{ code: "unread_content", message, ...(path && { path }) }];
  }
  return [];
}

function sanitize(request: ScanRequest, scanner: Scanner, extra: Finding[]): Partial<ScanResult> {
  const { text } = request;
  const { sanitized, removed } =
    typeof text === "string" ? scanner.sanitizeText(text, extra) : scanner.sanitizeValue(text, extra);
  return { sanitized: sanitized as ScanRequest["text"], removed: withOffsets(request, removed) };
}

/** The spans, counted as the request asks. */
function withOffsets<T extends Cut>({ text, offsets }: ScanRequest, spans: T[]): T[] {
  if (offsets !== "codepoint") return spans;
  if (typeof text === "string") return toCodePointOffsets(text, spans);
  const groups = byPath(spans);
  return stringsOf(text).flatMap((string) => {
    const inString = groups.get(string.path);
    return inString ? toCodePointOffsets(string.text, inString) : [];
  });
}
