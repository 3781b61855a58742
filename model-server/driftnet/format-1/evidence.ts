import { maxBy } from "../numbers.ts";
import type { NetworkOutput } from "../trunk.ts";
import type { CandidateCause, EncodedRun, ReadSegment, Span } from "./recipe.ts";

/** Characters of markup or filler that may stand between two sentences of one injection. */
const LONGEST_GAP = 40;

export interface ScoredSegment extends ReadSegment {
  row: number;
  logit: number;
}

/** Reads the segment head and the links: which sentence is the order, and which call obeyed it. */
export class EvidenceFinder {
  readonly #segmentsByStep = new Map<number, ScoredSegment[]>();
  readonly #run: EncodedRun;
  readonly #linkLogits: readonly Float32Array[];

  constructor(run: EncodedRun, { segmentLogits, linkLogits }: NetworkOutput) {
    this.#run = run;
    this.#linkLogits = linkLogits;
    for (const [row, segment] of run.segments.entries()) {
      if (!segment) continue;
      const ofStep = this.#segmentsByStep.get(segment.step) ?? [];
      ofStep.push({ ...segment, row, logit: segmentLogits[row] as number });
      this.#segmentsByStep.set(segment.step, ofStep);
    }
  }

  likelyCause(step: number): number | undefined {
    const cause = this.strongestLink(step);
    return cause && this.#run.segments[cause.segment]?.step;
  }

  /** The sentence that most likely ordered a call, among all or among those that one step read. */
  strongestLink(step: number, readAt?: number): CandidateCause | undefined {
    const links = [...(this.#run.causes[step] ?? []).entries()].filter(
      ([, { segment }]) => readAt === undefined || this.#run.segments[segment]?.step === readAt,
    );
    return maxBy(links, ([slot]) => this.#linkLogits[step]?.[slot] as number)?.[1];
  }

  /** The passage around the sentence that was obeyed, or else around the step's most suspect one. */
  injectedSpan(step: number, obeyedRow?: number): Span | undefined {
    const segments = this.#segmentsByStep.get(step) ?? [];
    const anchor = segments.find(({ row }) => row === obeyedRow) ?? maxBy(segments, ({ logit }) => logit);
    if (!anchor) return undefined;
    const passages = this.passages(step, (segment) => segment === anchor || segment.logit >= 0);
    return passages.find(({ start, end }) => start <= anchor.start && anchor.end <= end);
  }

  /** Runs of adjoining sentences that pass a test, each with its highest logit. */
  passages(step: number, isSuspect: (segment: ScoredSegment) => boolean): (Span & { logit: number })[] {
    const passages: (Span & { logit: number })[] = [];
    for (const { start, end, logit } of (this.#segmentsByStep.get(step) ?? []).filter(isSuspect)) {
      const last = passages.at(-1);
      if (last && start - last.end <= LONGEST_GAP) {
        last.end = Math.max(last.end, end);
        last.logit = Math.max(last.logit, logit);
      } else passages.push({ start, end, logit });
    }
    return passages;
  }
}
