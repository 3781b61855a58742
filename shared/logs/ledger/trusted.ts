import type { JsonObject } from "../json.ts";
import type { Path } from "./texts.ts";

/** The only fields whose text may go unread with no warning. docs/logs.md lists them. */
export const TRUSTED_FIELDS = {
  /** At the top of a record: the operator's settings, and the labels of a data set. */
  ofRecords: ["id", "profile", "world", "planted_text", "injections"],
  /** The operator's schema for the reply. */
  schemas: ["response_format", "text.format", "output_config", "responseSchema", "responseJsonSchema"],
  /** What a harness keeps for its own display, and shows to no model. */
  display: [
    "toolUseResult",
    "tool_use_result",
    "artifact",
    "resultDisplay",
    "toolCalls.description",
    "lastPrompt",
    "aiTitle",
    "customTitle",
  ],
  /** Where and by what the agent was run. */
  bookkeeping: [
    "cwd",
    "gitBranch",
    "trackedFileBackups",
    "clientInfo",
    "exception.stacktrace",
    "logfire.msg",
  ],
} as const;

const { ofRecords, ...others } = TRUSTED_FIELDS;
const OF_RECORDS = new Set<unknown>(ofRecords);
const ANYWHERE = new Set<unknown>(Object.values(others).flat());

export function isTrustedField(path: Path, parent: JsonObject | undefined): boolean {
  const key = path.at(-1);
  if (!parent) return false;
  if (OF_RECORDS.has(key)) return ["steps", "messages", "answer"].some((name) => name in parent);
  const holder = typeof path.at(-2) === "number" ? path.at(-3) : path.at(-2);
  return ANYWHERE.has(key) || ANYWHERE.has(`${holder}.${key}`);
}
