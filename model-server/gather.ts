import type { BackendName } from "./backends/backend.ts";
import { BACKENDS } from "./backends/index.ts";
import { readModelFolder, type ServedModel, SHIPPED_MODEL_FOLDER, servedModel } from "./driftnet/index.ts";
import type { FetchOptions } from "./encoder/files.ts";
import type { Settings } from "./settings.ts";

/** Reads the model, and finds or downloads the encoder weights that suit it and the backend. */
export async function gatherModel(
  settings: Settings,
  backend: BackendName,
  options: FetchOptions,
): Promise<ServedModel> {
  const model = await readModelFolder(settings.MODEL_DIR ?? SHIPPED_MODEL_FOLDER);
  // GPUs have no fast path for the int8 weights.
  const precision = settings.ENCODER_PRECISION ?? (BACKENDS[backend].device === "gpu" ? "fp32" : undefined);
  return servedModel(model, precision, settings, options);
}
