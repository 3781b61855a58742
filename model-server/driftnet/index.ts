export type { Detector } from "./detector.ts";
export { type ModelFolder, readModelFolder, SHIPPED_MODEL_FOLDER } from "./model-folder.ts";
export { openDetectors, openEncoder, type ServedModel, servedModel } from "./serving.ts";
