// Downloads the encoder that the server would download with the same settings, for building an image.

import { messageOf } from "../shared/message-of.ts";
import { gatherModel } from "./gather.ts";
import { readSettings } from "./settings.ts";

try {
  const settings = readSettings({ ...process.env, HOST: undefined });
  const backend = settings.BACKEND === "auto" ? "cpu" : settings.BACKEND;
  const served = await gatherModel(settings, backend, { report: console.error });
  console.log("paths" in served ? served.paths.weights : "The model holds its own encoder.");
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
