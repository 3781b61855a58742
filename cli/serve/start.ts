import { randomBytes } from "node:crypto";
import { startModelServer } from "../../model-server/start.ts";
import { type Environment, readStackSettings } from "./settings.ts";
import { type RunningWorker, startWorker } from "./worker.ts";

export type Stack = RunningWorker;

/**
 * Starts the Worker beside a model server, both on loopback, or the Worker alone if MODEL_SERVER_URL
 * names one. It resolves once they listen, while the model may still load.
 */
export async function startStack(env: Environment): Promise<Stack> {
  const settings = readStackSettings(env);
  if (settings.bindings.MODEL_SERVER_URL) return startWorker(settings);

  const token = settings.bindings.MODEL_SERVER_TOKEN ?? randomBytes(32).toString("hex");
  const model = await startModelServer({ ...env, HOST: "127.0.0.1", PORT: "0", MODEL_SERVER_TOKEN: token });
  const bindings = { ...settings.bindings, MODEL_SERVER_URL: model.url, MODEL_SERVER_TOKEN: token };
  const worker = await startWorker({ ...settings, bindings }).catch(async (error) => {
    await model.close();
    throw error;
  });

  return { ...worker, close: () => worker.close().finally(model.close) };
}
