import { lastAtOrBefore, mergeSpans, type Span, without } from "../text/span.ts";
import type { Hit, Setup } from "./detection.ts";
import { Passages } from "./passages.ts";

/** Cutting can join two halves into a new attack. A text that does so this often was built for it. */
const MAX_ROUNDS = 6;

/** Spans of what `cuts` left of a text, as spans of the text itself. */
function beforeCutting(spans: readonly Span[], cuts: readonly Span[]): Span[] {
  const seams: number[] = [];
  const shifts = [0];
  for (const { start, end } of cuts) {
    const shift = shifts.at(-1) as number;
    seams.push(start - shift);
    shifts.push(shift + end - start);
  }
  const origin = (offset: number) => offset + (shifts[lastAtOrBefore(seams, offset) + 1] as number);
  return spans.map(({ start, end }) => ({ start: origin(start), end: origin(end - 1) + 1 }));
}

/** What must go, sorted: the passage of each hit, and the `extra` spans, until `find` finds nothing in the rest. */
export function planCuts(
  text: string,
  hits: Hit[],
  extra: readonly Span[],
  find: (text: string) => Hit[],
  setup: Setup,
): Span[] {
  const passagesOf = (found: Hit[], within: string) => {
    const passages = found.length > 0 && new Passages(within, setup);
    return passages ? found.map((hit) => passages.of(hit)) : [];
  };
  let cuts = mergeSpans([...passagesOf(hits, text), ...extra]);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const rest = without(text, cuts);
    const found = passagesOf(find(rest), rest);
    if (found.length === 0) return cuts;
    cuts = mergeSpans([...cuts, ...beforeCutting(found, cuts)]);
  }
  return [{ start: 0, end: text.length }];
}
