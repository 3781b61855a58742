import type { Source } from "../../../shared/schemas/finding.ts";
import type { Trajectory } from "../../../shared/schemas/trajectory.ts";
import type { Warning } from "../../../shared/schemas/verdict.ts";
import type { Embedder } from "../../encoder/embedder.ts";

export interface Table {
  data: Float32Array | Int32Array;
  width: number;
}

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

/** A run as the network sees it, in training and in serving alike. */
export interface EncodedRun {
  tables: Record<string, Table>;
  vectors: Record<string, Float32Array[]>;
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

export function floatTable(rows: readonly (readonly number[])[], width: number): Table {
  return fill({ data: new Float32Array(rows.length * width), width }, rows);
}

export function indexTable(rows: readonly (readonly number[])[], width: number): Table {
  return fill({ data: new Int32Array(rows.length * width), width }, rows);
}

/** Short rows are padded with zeros. */
function fill(table: Table, rows: readonly (readonly number[])[]): Table {
  for (const [index, row] of rows.entries()) table.data.set(row, index * table.width);
  return table;
}
