// Downloads the encoder that the server would download with the same settings, for building an image.

import { messageOf } from "../shared/message-of.ts";
import { gatherModel } from "./gather.ts";
import { readSettings } from "./settings.ts";

try {
  const settings = readSettings({ ...process.env, HOST: undefined });
  const backend = settings.BACKEND === "auto" ? "cpu" : settings.BACKEND;
  const { encoderPaths } = await gatherModel(settings, backend, { report: console.error });
  console.log(encoderPaths.weights);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
