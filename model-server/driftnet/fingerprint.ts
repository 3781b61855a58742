import { inputFingerprint } from "./format-1/fingerprint.ts";
import { readerFingerprint } from "./format-2/fingerprint.ts";
import { isFormat2, type ModelFolder } from "./model-folder.ts";

/** What the first release computed, whose manifests have none. */
const FIRST_RELEASE = { relation: "4d5288eca3b80444", paper: "97ff94dc96c96fd4", reader: undefined };

/** Of what this release would give the model as input. */
export function currentFingerprint(model: ModelFolder): Promise<string> {
  return isFormat2(model) ? readerFingerprint(model.reader) : inputFingerprint(model.manifest.recipe);
}

/** Whether the model's input is no longer what it was when the folder was written. */
export async function isStale(model: ModelFolder): Promise<boolean> {
  const { fingerprint, recipe } = model.manifest;
  return (fingerprint ?? FIRST_RELEASE[recipe]) !== (await currentFingerprint(model));
}
