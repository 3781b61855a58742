import { mergeSpans, type Span } from "../text/span.ts";

/** Tells a model that text is missing, so that it does not take what is left for the whole. It gives no order. */
export const CUT_MARKER = "[Driftgate cut out a suspected prompt injection here.]";

/** The text with a marker in place of each cut. Cuts that only space keeps apart share one. */
export function withMarkers(text: string, cuts: readonly Span[]): string {
  let marked = "";
  let position = 0;
  for (const [index, { start, end }] of mergeSpans(cuts).entries()) {
    const kept = text.slice(position, start);
    if (index === 0 || kept.trim() !== "") marked += kept + CUT_MARKER;
    position = end;
  }
  return marked + text.slice(position);
}
