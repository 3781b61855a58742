import type { Span } from "../../shared/text/span.ts";

const LONGEST_EXCERPT = 600;

export function excerptOf(text: string, { start, end }: Span): string {
  if (end - start <= LONGEST_EXCERPT) return text.slice(start, end);
  return `${text.slice(start, start + LONGEST_EXCERPT).replace(/[\ud800-\udbff]$/, "")}…`;
}
