import { notAllowed } from "../scan/allowed.ts";
import { type ScanOptions, stringsOf } from "../scan/index.ts";
import { ApiError } from "../schemas/errors.ts";
import type { DeepScanRequest, DeepScanResult } from "../schemas/model-server.ts";
import type { ScanRequest } from "../schemas/scan.ts";
import type { ModelClient } from "./model-client.ts";

export type DeepOutcome = DeepScanResult;

/** The task goes with every string of a value, so all copies together get this much, and one at most a page. */
const TASK_CHARACTERS = { inAll: 1_000_000, each: 2000 };

interface Piece {
  request: ScanRequest;
  text: string;
  path?: string;
  field?: string | undefined;
}

/** Sends every string of the `deep` requests to the model in one call, and sorts the answers back. */
export async function scanDeeply(
  requests: ScanRequest[],
  settings: ScanOptions,
  model: ModelClient,
): Promise<Map<ScanRequest, DeepOutcome>> {
  const deepRequests = requests.filter((request) => request.deep);
  const outcomes = new Map<ScanRequest, DeepOutcome>(
    deepRequests.map((request) => [request, { findings: [], warnings: [] }]),
  );
  const pieces = deepRequests.flatMap(piecesOf);
  if (pieces.length === 0) return outcomes;

  let results: DeepScanResult[];
  try {
    results = await model.deepScan(itemsOf(pieces));
  } catch (error) {
    const allowed = deepRequests.every((request) => request.on_deep_error === "warn");
    if (!(allowed && error instanceof ApiError)) throw error;
    const message = `Only the rules read this text. ${error.message}`;
    for (const outcome of outcomes.values()) outcome.warnings.push({ code: error.code, message });
    return outcomes;
  }

  for (const [index, piece] of pieces.entries()) {
    const result = results[index];
    const outcome = outcomes.get(piece.request);
    if (!result || !outcome) throw new Error("The model client must answer every item.");
    const enabled = result.findings.filter(({ rule }) => !settings.disabledRules?.includes(rule));
    for (const finding of notAllowed(piece.text, enabled, settings.allowedPhrases ?? [])) {
      outcome.findings.push(piece.path === undefined ? finding : { ...finding, path: piece.path });
    }
    for (const warning of result.warnings) {
      if (!outcome.warnings.some((seen) => seen.message === warning.message)) outcome.warnings.push(warning);
    }
  }
  return outcomes;
}

function piecesOf(request: ScanRequest): Piece[] {
  const strings = typeof request.text === "string" ? [{ text: request.text }] : stringsOf(request.text);
  return strings.filter(({ text }) => text !== "").map((string) => ({ request, ...string }));
}

function itemsOf(pieces: readonly Piece[]): DeepScanRequest["items"] {
  const limit = Math.min(TASK_CHARACTERS.each, Math.floor(TASK_CHARACTERS.inAll / pieces.length));
  return pieces.map(({ text, field, request }) => {
    const task = request.task?.slice(0, limit);
    return { text, source: request.source ?? "retrieved", ...(field && { field }), ...(task && { task }) };
  });
}
