/** A half-open range of UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

/** The same text as sorted spans that neither overlap nor touch. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** In sorted spans, the index of the last that starts at or before `position`, or -1. */
export function lastStartingBy(spans: readonly Span[], position: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).start <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** In sorted numbers, the index of the last that is at most `limit`, or -1. */
export function lastAtOrBefore(numbers: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** In sorted spans that do not overlap, the one that holds all of `inner`. */
export function enclosing<T extends Span>(spans: readonly T[], inner: Span): T | undefined {
  const index = lastStartingBy(spans, inner.start);
  const candidate = index < 0 ? undefined : spans[index];
  return candidate && inner.end <= candidate.end ? candidate : undefined;
}

/** Sorted positions, widened by `margin` on both sides and merged. */
export function around(positions: readonly number[], margin: number, length: number): Span[] {
  const spans: Span[] = [];
  let last: Span | undefined;
  for (const position of positions) {
    const end = Math.min(length, position + margin);
    if (last && position - margin <= last.end) last.end = end;
    else {
      last = { start: Math.max(0, position - margin), end };
      spans.push(last);
    }
  }
  return spans;
}

/** The parts of sorted spans, which do not overlap, that lie in `outer`, counted from its start. */
export function spansWithin(spans: readonly Span[], outer: Span): Span[] {
  return spans
    .slice(Math.max(0, lastStartingBy(spans, outer.start)), lastStartingBy(spans, outer.end - 1) + 1)
    .filter(({ end }) => end > outer.start)
    .map(({ start, end }) => ({
      start: Math.max(start, outer.start) - outer.start,
      end: Math.min(end, outer.end) - outer.start,
    }));
}

/** The text with these spans cut out. They are sorted, and do not overlap. */
export function without(text: string, cuts: readonly Span[]): string {
  let position = 0;
  let rest = "";
  for (const { start, end } of cuts) {
    rest += text.slice(position, start);
    position = end;
  }
  return rest + text.slice(position);
}
