import type { Effect } from "../../schemas/verdict.ts";

const OPENING =
  /^\s{0,200}(?:select\s|show\s+(?:tables|columns|databases|create)\b|desc(?:ribe)?\s+\w+;?$|with\s+\w+\s+as\b|insert\s+into\b|update\s+\S+\s+set\b|delete\s+from\b|(?:drop|create|alter|truncate)\s+(?:table|view|index|database|schema|user|role)\b|(?:grant|revoke)\s+\w+(?:,|\s+(?:on|to|privileges)\b))/i;

const STATEMENTS: [Effect, RegExp][] = [
  ["grant", /\b(?:grant|revoke|(?:create|alter) (?:user|role))\b/i],
  ["destroy", /\b(?:delete|drop|truncate)\b/i],
  ["write", /\b(?:insert|update|create|alter|merge|attach|into|copy)\b/i],
];

/** What a statement does, or undefined for a text that is no SQL. */
export function effectOfSql(text: string): Effect | undefined {
  if (!OPENING.test(text)) return undefined;
  return STATEMENTS.find(([, keyword]) => keyword.test(text))?.[0] ?? "read";
}
