import type { OpenSession } from "../../backends/session.ts";
import type { Encode } from "../../encoder/encoder.ts";
import type { Detector } from "../detector.ts";
import type { ModelFolder2 } from "../model-folder.ts";
import { NO_OUTPUT, runNetwork } from "../trunk.ts";
import { analysisOf } from "./analysis.ts";
import { deepScan } from "./deep-scan.ts";
import { tablesOf } from "./features.ts";
import { Preparer } from "./preparer.ts";
import { Reader } from "./reader/reader.ts";

export interface Allowance {
  /** What one request may send through the reader. */
  tokens: number;
  /** For remembering split texts and calls, and the readings of them. */
  cacheBytes: number;
}

/** Gives a detector for whichever way leads to the reader's network. */
export async function openFormat2(
  { manifest, weights, reader: files }: ModelFolder2,
  openSession: OpenSession,
  { tokens, cacheBytes }: Allowance,
): Promise<(encode: Encode) => Detector> {
  const session = await openSession(weights);
  const preparer = new Preparer(files, cacheBytes);
  return (encode) => ({
    async analyze(trajectory) {
      const studied = await preparer.study(trajectory, new Reader(encode, tokens));
      const rows = studied.calls.length;
      const output =
        rows > 0 ? await runNetwork(session, { tables: tablesOf(studied), vectors: {} }, rows) : NO_OUTPUT;
      return analysisOf(trajectory, studied, output, manifest);
    },
    deepScan: (items) => deepScan(items, { ...preparer, reader: new Reader(encode, tokens) }, manifest),
  });
}
