import type { Precision } from "../../encoder/catalog.ts";

/** The reader's files in a model folder, which holds all that it needs. */
export const READER_FILES = [
  "sieve.bin",
  "glance.bin",
  "probe.bin",
  "tokenizer.json",
  "reader-int8.onnx",
  "reader-fp32.onnx",
  "reader-weights.onnx",
] as const;
export type ReaderFile = (typeof READER_FILES)[number];
export type ReaderFiles = Record<ReaderFile, Uint8Array>;

/** Protocol buffers merge when they are joined, so one file of weights serves the graphs of both precisions. */
export function readerModel(files: ReaderFiles, precision: Precision): Uint8Array {
  return Buffer.concat([files[`reader-${precision}.onnx`], files["reader-weights.onnx"]]);
}
