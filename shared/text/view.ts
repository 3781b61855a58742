import { lastAtOrBefore, lastStartingBy, type Span } from "./span.ts";

/** A stretch of a text, and what it says once decoded. */
export interface Edit extends Span {
  text: string;
  /** The disguise that this takes off, as a finding's `view` names it. */
  via: string;
  /**
   * Where each unit of `text` came from. As a number: how many source units make one, negative when it reads
   * backwards, and zero when any part of `text` stands for the whole stretch. As a list: the offset of each.
   */
  mapping: number | readonly number[];
}

export function edit(
  via: string,
  start: number,
  end: number,
  text: string,
  mapping: Edit["mapping"] = 0,
): Edit {
  return { start, end, text, via, mapping };
}

/** Edits with no more plain text than this between them disguise one passage. */
const RUNS_ON = 24;
const SEAM = "seam";
/** Stands where text was left out. No pattern reads across it. */
const SEAM_TEXT = "\n.\n";

/** A reading of a text that can point back, through every view below it, to the text as it was sent. */
export class View {
  readonly text: string;
  readonly parent: View | undefined;
  /** What turned the parent into this view, and where in this view the text of each begins. */
  readonly #edits: readonly Edit[];
  readonly #starts: readonly number[];
  #decodedRuns: Span[] | undefined;

  private constructor(
    text: string,
    parent: View | undefined,
    edits: readonly Edit[],
    starts: readonly number[],
  ) {
    this.text = text;
    this.parent = parent;
    this.#edits = edits;
    this.#starts = starts;
  }

  static of(text: string): View {
    return new View(text, undefined, [], []);
  }

  /** The `windows` of this view with `edits` applied. Both are sorted, and each edit lies in a window. */
  derive(edits: readonly Edit[], windows: readonly Span[]): View {
    const applied: Edit[] = [];
    const starts: number[] = [];
    let text = "";
    let position = 0;
    const apply = (change: Edit) => {
      if (change.start > position) text += this.text.slice(position, change.start);
      applied.push(change);
      starts.push(text.length);
      text += change.text;
      position = change.end;
    };
    let next = 0;
    let covered = 0;
    for (const { start, end } of [...windows, { start: this.text.length, end: this.text.length }]) {
      if (start > covered) apply(edit(SEAM, covered, start, SEAM_TEXT));
      while (next < edits.length && (edits[next] as Edit).start < end) apply(edits[next++] as Edit);
      covered = end;
    }
    return new View(text + this.text.slice(position), this, applied, starts);
  }

  /** The span of the text as it was sent that a non-empty span of this view came from. */
  toOriginal(span: Span): Span {
    return this.parent ? this.parent.toOriginal(this.#toParent(span)) : span;
  }

  /**
   * The disguises taken off in or beside a span, outermost first. Empty when this view changed nothing there,
   * or the span touches left-out text: the view below has then already had its say.
   */
  disguisesAt(span: Span): string[] {
    let names = this.#editsAt(span);
    if (names.length === 0 || names.includes(SEAM)) return [];
    let inParent = span;
    for (let view: View = this; view.parent?.parent; view = view.parent) {
      inParent = view.#toParent(inParent);
      names = view.parent
        .#editsAt(inParent)
        .filter((via) => via !== SEAM && !names.includes(via))
        .concat(names);
    }
    return names;
  }

  /** The span, with the decoded text that runs on from it on either side. */
  decodedAround(span: Span): Span {
    this.#decodedRuns ??= this.#findDecodedRuns();
    const runs = this.#decodedRuns;
    const { start, end } = this.#ofSameOrigin(span);
    const first = runs[lastStartingBy(runs, start)];
    const index = lastStartingBy(runs, end - 1);
    const last = runs[(runs[index]?.end ?? -1) >= end ? index : index + 1];
    return {
      start: first && start - first.end <= RUNS_ON ? first.start : start,
      end: last && last.start - end <= RUNS_ON ? last.end : end,
    };
  }

  #findDecodedRuns(): Span[] {
    const runs: Span[] = [];
    let run: Span | undefined;
    for (let index = 0; index < this.#edits.length; index++) {
      const { via, text } = this.#edits[index] as Edit;
      const start = this.#starts[index] as number;
      if (via === SEAM) run = undefined;
      else if (run && start - run.end <= RUNS_ON) run.end = start + text.length;
      else {
        run = { start, end: start + text.length };
        runs.push(run);
      }
    }
    return runs;
  }

  /** All that came from the same stretch of the text as sent: a whole blob, however many layers up it was. */
  #ofSameOrigin(span: Span): Span {
    const origin = this.toOriginal(span);
    const furthest = (inside: number, outside: number): number => {
      if (Math.abs(outside - inside) <= 1) return inside;
      const middle = (inside + outside) >> 1;
      const { start, end } = this.toOriginal(unitAt(middle, 1));
      return start >= origin.start && end <= origin.end
        ? furthest(middle, outside)
        : furthest(inside, middle);
    };
    return { start: furthest(span.start, -1), end: furthest(span.end - 1, this.text.length) + 1 };
  }

  #editsAt({ start, end }: Span): string[] {
    const names: string[] = [];
    // An edit just beside a match can give it the word break or the line start that it needs.
    for (let index = lastAtOrBefore(this.#starts, end); index >= 0; index--) {
      const { text, via } = this.#edits[index] as Edit;
      if ((this.#starts[index] as number) + text.length < start - 1) break;
      if (!names.includes(via)) names.unshift(via);
    }
    return names;
  }

  #toParent({ start, end }: Span): Span {
    const first = this.#unitSource(start);
    const last = this.#unitSource(end - 1);
    return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
  }

  #unitSource(position: number): Span {
    const index = lastAtOrBefore(this.#starts, position);
    if (index < 0) return unitAt(position, 1);
    const { start, end, text, mapping } = this.#edits[index] as Edit;
    const offset = position - (this.#starts[index] as number);
    if (offset >= text.length) return unitAt(end + offset - text.length, 1);
    if (typeof mapping !== "number") return unitAt(mapping[offset] as number, 1);
    if (mapping === 0) return { start, end };
    return mapping > 0
      ? unitAt(start + offset * mapping, mapping)
      : unitAt(end + (offset + 1) * mapping, -mapping);
  }
}

function unitAt(start: number, width: number): Span {
  return { start, end: start + width };
}
