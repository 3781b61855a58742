import { mergeSpans, type Span } from "../../shared/text/span.ts";

const GAP = " […] ";
const MOST_WINDOWS = 4;
const SEARCHED_LENGTH = 100_000;

/** At most `limit` characters of a text, and marks for the gaps: its two ends, and where `values` stand. */
export function clip(text: string, limit: number, values: readonly string[] = []): string {
  if (text.length <= limit) return text;
  const searched = text.slice(0, SEARCHED_LENGTH);
  const width = Math.floor(limit / (2 * MOST_WINDOWS));
  const windows = values
    .map((value) => ({ at: searched.indexOf(value), length: Math.min(value.length, width) }))
    .filter(({ at }) => at >= 0)
    .slice(0, MOST_WINDOWS)
    .map(({ at, length }): Span => {
      const start = Math.max(0, at - Math.floor((width - length) / 2));
      return { start, end: Math.min(text.length, start + width) };
    });
  const edge = Math.floor((limit - windows.length * width) / 2);
  return mergeSpans([{ start: 0, end: edge }, ...windows, { start: text.length - edge, end: text.length }])
    .map(({ start, end }) => text.slice(start, end))
    .join(GAP);
}
