// LiteLLM's `texts`: the strings of a call, with no roles. They are all that a guardrail can replace.
import { walkStrings } from "../../shared/logs/ledger/texts.ts";
import { withMarkers } from "../../shared/scan/markers.ts";
import type { Span } from "../../shared/text/span.ts";
import { isTrusted } from "./passages.ts";
import type { Scanned } from "./scans.ts";

/** Finding a passage inside a longer text means a search of all the texts. */
const MOST_SEARCHES = 16;

/** `texts` includes the system prompt, so it is used only for what no message holds. */
export function textsOutside(messages: unknown[], texts: string[]): string[] {
  const known = new Set<string>();
  walkStrings(messages, { onString: (text) => void known.add(text) });
  const outside = texts.filter((text) => !known.has(text));
  if (outside.length === 0) return [];
  // LiteLLM may join a system prompt's blocks into one message, and list them apart in `texts`.
  const systemLines = new Set<string>();
  walkStrings(messages.filter(isTrusted), {
    onString(text) {
      for (const line of text.split("\n")) systemLines.add(line);
    },
  });
  return outside.filter((text) => !text.split("\n").every((line) => systemLines.has(line)));
}

/** The texts with a marker for each cut, or undefined if something flagged is not among them. */
export function sanitizedTexts(texts: string[], { flagged, isWhole }: Scanned): string[] | undefined {
  if (!isWhole) return undefined;
  const cutsByText = new Map(texts.map((text): [string, Span[]] => [text, []]));
  let searches = 0;
  for (const { passage, result } of flagged) {
    const { text, source } = passage;
    if (typeof text !== "string" || source === "tool_args" || source === "tool_description") return undefined;
    // A document or a skill is a part of its message.
    const isPart = source === "retrieved" || source === "instructions" || !cutsByText.has(text);
    if (isPart && ++searches > MOST_SEARCHES) return undefined;
    let found = 0;
    for (const whole of isPart ? cutsByText.keys() : [text]) {
      const cuts = cutsByText.get(whole);
      for (let at = whole.indexOf(text); cuts && at >= 0; at = whole.indexOf(text, at + text.length)) {
        for (const { start, end } of result.removed ?? []) cuts.push({ start: at + start, end: at + end });
        found++;
      }
    }
    if (found === 0 || !result.removed?.length) return undefined;
  }
  const marked = new Map([...cutsByText].map(([text, cuts]) => [text, withMarkers(text, cuts)]));
  return texts.map((text) => marked.get(text) ?? text);
}
