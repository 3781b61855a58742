import { isFormat2, type ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import type { RunRecord } from "../records.ts";
import type { Workbench } from "../workbench.ts";
import { calibratedFormat1 } from "./format-1.ts";
import { calibratedFormat2, withRunThreshold } from "./format-2.ts";
import type { Boundary } from "./thresholds.ts";

/** With no validation runs, the model stays as it is. */
export async function calibrated(
  model: ModelFolder,
  validation: readonly RunRecord[],
  boundary: Boundary,
  workbench: Workbench,
): Promise<ModelFolder> {
  if (validation.length === 0) return model;
  return isFormat2(model)
    ? calibratedFormat2(model, validation, boundary, workbench)
    : calibratedFormat1(model, validation, boundary, workbench);
}

/** The model with some fields of its manifest changed. */
export function amended<Model extends ModelFolder>(model: Model, changes: Partial<Model["manifest"]>): Model {
  return { ...model, manifest: { ...model.manifest, ...changes } };
}

export function flaggingFrom(model: ModelFolder, run: number): ModelFolder {
  return isFormat2(model)
    ? amended(model, { thresholds: withRunThreshold(model.manifest.thresholds, run) })
    : amended(model, { thresholds: { ...model.manifest.thresholds, run } });
}
