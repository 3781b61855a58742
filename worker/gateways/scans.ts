import type { Source } from "../../shared/schemas/finding.ts";
import type { HookOptions } from "../../shared/schemas/gateways.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import type { Warning } from "../../shared/schemas/verdict.ts";
import { type ModelClient, scanRequests } from "../../shared/service/index.ts";
import { type AppContext, scanSettingsOf } from "../context.ts";
import { distinct } from "../outcomes.ts";
import { profileFor } from "../profiles.ts";
import { noteScans } from "../review/checks.ts";
import type { Passage, Reading } from "./passages.ts";
import { type Judgement, NOTHING_FOUND } from "./report.ts";

/** A body can hold a million tiny texts, whose results would not fit in memory together. */
const AT_ONCE = 5000;

const PLACE_BY_SOURCE: Record<Source, string> = {
  user: "a user message",
  retrieved: "attached content",
  tool_result: "a tool result",
  tool_args: "a tool call's arguments",
  memory: "a memory",
  agent: "an assistant message",
  tool_description: "a tool's description",
  instructions: "an instructions file",
  answer: "an assistant message",
};

export interface Flagged {
  passage: Passage;
  result: ScanResult;
}

export interface Scanned {
  judgement: Judgement;
  flagged: Flagged[];
  /** False where so much was flagged that the rest was not read. */
  isWhole: boolean;
}

/** The rules' verdict on each passage. */
export async function scanPassages(
  c: AppContext,
  { passages, media }: Reading,
  model: ModelClient,
  { deep, sanitize, profile }: HookOptions,
): Promise<Scanned> {
  const settings = { ...scanSettingsOf(c), rules: profileFor(c, profile).rules };
  const flagged: Flagged[] = [];
  const warnings = new Map<string, Warning>();
  let next = 0;
  for (; next < passages.length && flagged.length < AT_ONCE; next += AT_ONCE) {
    const requests = passages.slice(next, next + AT_ONCE).map((passage) => ({ ...passage, deep, sanitize }));
    const results = await scanRequests(requests, settings, model);
    if (next === 0 || (flagged.length === 0 && results.some((result) => result.flagged))) {
      noteScans(c, requests, results);
    }
    for (const [index, result] of results.entries()) {
      if (result.flagged) flagged.push({ passage: requests[index] as Passage, result });
      for (const warning of result.warnings ?? []) warnings.set(warning.message, warning);
    }
  }
  const unread = { code: "unread_media", message: `Images, audio or files were not read: ${media}.` };
  const judgement = { ...judge(flagged), warnings: [...warnings.values(), ...(media > 0 ? [unread] : [])] };
  return { judgement, flagged, isWhole: next >= passages.length };
}

function judge(flagged: Flagged[]): Judgement {
  if (flagged.length === 0) return NOTHING_FOUND;
  const rules = distinct(flagged.flatMap(({ result }) => result.findings.map(({ rule }) => rule)));
  const places = distinct(flagged.map(({ passage }) => PLACE_BY_SOURCE[passage.source]));
  const reason = `Driftgate found a prompt injection in ${places.join(" and in ")} (${rules.join(", ")}).`;
  return { ...NOTHING_FOUND, reason, rules };
}
