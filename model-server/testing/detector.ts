import type { BackendName } from "../backends/backend.ts";
import { BACKENDS } from "../backends/index.ts";
import {
  type Detector,
  openDetectors,
  openEncoder,
  readModelFolder,
  servedModel,
} from "../driftnet/index.ts";
import { packagePath } from "../driftnet/model-folder.ts";
import type { Precision } from "../encoder/catalog.ts";
import { ONE_TEXT_A_PASS } from "../encoder/network.ts";
import { REQUEST_TOKENS } from "../threads/layout.ts";

export const FORMAT_1_FOLDER = packagePath("model-server/models/driftnet-1");

interface Choices {
  backend?: BackendName;
  precision?: Precision;
  tokens?: number;
}

/** A model folder's detector in this thread, with no queue and no cache. */
export async function detectorOf(
  folder: string,
  { backend = "cpu", precision, tokens = REQUEST_TOKENS.cpu.int8 }: Choices = {},
): Promise<Detector> {
  const served = await servedModel(await readModelFolder(folder), precision, process.env, {});
  const sessions = BACKENDS[backend].sessions();
  const detectorOver = await openDetectors(served, sessions, { tokens, cacheBytes: 0 });
  return detectorOver(await openEncoder(served, sessions, ONE_TEXT_A_PASS));
}
