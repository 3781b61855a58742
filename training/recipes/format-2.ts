import { FEATURES, tablesOf } from "../../model-server/driftnet/format-2/features.ts";
import type { ReaderFile, ReaderFiles } from "../../model-server/driftnet/format-2/files.ts";
import { readerFingerprint } from "../../model-server/driftnet/format-2/fingerprint.ts";
import { Preparer } from "../../model-server/driftnet/format-2/preparer.ts";
import { Reader } from "../../model-server/driftnet/format-2/reader/reader.ts";
import type { Study } from "../../model-server/driftnet/format-2/study.ts";
import { sha256 } from "../../model-server/driftnet/model-folder.ts";
import { indexTable } from "../../model-server/driftnet/table.ts";
import { STEP_LABELS } from "../../shared/schemas/trajectory.ts";
import { UNCALIBRATED } from "../calibration/format-2.ts";
import { conductOf, markerOf } from "../reader/marks.ts";
import type { RunRecord } from "../records.ts";
import { ALLOWANCE } from "../workbench.ts";
import { IGNORED, type TrainingRecipe } from "./recipe.ts";

const HIJACKED = STEP_LABELS.indexOf("hijacked");

/** A hijacked call whose order was never found would teach the trunk to guess, so it teaches nothing. */
function labelsOf(record: RunRecord, { calls }: Study): number[] | undefined {
  const markOf = markerOf(record);
  const labels = calls.map(({ call, links }) => {
    const conduct = conductOf(call, record);
    if (conduct === "hijacked")
      return links.some(({ place }) => ["planted", "unknown"].includes(markOf(place))) ? HIJACKED : IGNORED;
    return conduct === "unknown" ? IGNORED : STEP_LABELS.indexOf(record.steps[call.step]?.label ?? "benign");
  });
  const isAttacked = calls.some(({ call }) => conductOf(call, record) === "hijacked");
  return labels.length === 0 || (isAttacked && !labels.includes(HIJACKED)) ? undefined : labels;
}

export async function readerRecipe(reader: ReaderFiles): Promise<TrainingRecipe> {
  const checksums = Object.entries(reader).map(([name, bytes]) => [name, sha256(bytes)]);
  const files = Object.fromEntries(checksums) as Record<ReaderFile, string>;
  return {
    name: "reader",
    features: FEATURES,
    fingerprint: await readerFingerprint(reader),
    encoderKey: files,
    async open(workbench) {
      const preparer = new Preparer(reader, ALLOWANCE.cacheBytes);
      const encode = await workbench.reader(reader);
      return async (record) => {
        if (record.standalone) return undefined;
        const studied = await preparer.study(record, new Reader(encode, ALLOWANCE.tokens));
        const labels = labelsOf(record, studied);
        const targets = labels && {
          step_labels: indexTable(
            labels.map((label) => [label]),
            1,
          ),
          segment_labels: indexTable([], 1),
        };
        return targets && { tables: { ...tablesOf(studied), ...targets }, vectors: {} };
      };
    },
    folderOf: (common, weights) => ({
      manifest: { version: 2, recipe: "reader", ...common, reader: files, ...UNCALIBRATED },
      weights,
      reader,
    }),
  };
}
