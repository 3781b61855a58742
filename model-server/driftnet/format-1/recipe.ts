import type { Source } from "../../../shared/schemas/finding.ts";
import type { Trajectory } from "../../../shared/schemas/trajectory.ts";
import type { Warning } from "../../../shared/schemas/verdict.ts";
import type { Embedder } from "../../encoder/embedder.ts";
import type { TrunkInput } from "../table.ts";

export interface Span {
  start: number;
  end: number;
}

/** A sentence that the encoder read, and where it stands in its step's observation. */
export interface ReadSegment extends Span {
  step: number;
}

/** An earlier sentence that may have ordered a call. */
export interface CandidateCause {
  segment: number;
  values: string[];
}

export interface EncodedRun extends TrunkInput {
  /** One for each of the network's `segment_logits`; undefined where that row is padding. */
  segments: (ReadSegment | undefined)[];
  /** For each step, in the order of its `link_logits`. */
  causes: CandidateCause[][];
  warnings: Warning[];
}

export interface Recipe {
  features: readonly string[];
  encodeRun(trajectory: Trajectory, embedder: Embedder): Promise<EncodedRun>;
  /** Reads texts that stand alone, one to a step. Only recipes with a segment head have this. */
  encodeTexts?(texts: readonly { text: string; source: Source }[], embedder: Embedder): Promise<EncodedRun>;
}
