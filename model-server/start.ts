import { getRequestListener } from "@hono/node-server";
import { chooseBackend } from "./backends/choose.ts";
import { Engine } from "./engine.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { Judge } from "./judge/judge.ts";
import { createLog } from "./observability/log.ts";
import { createMetrics } from "./observability/metrics.ts";
import { type Environment, readSettings } from "./settings.ts";

export interface ModelServer {
  url: string;
  /** Finishes the requests in flight, then stops the threads. */
  close(): Promise<void>;
}

/** Resolves once the server listens, while the model may still load. Bad settings and a missing backend throw. */
export async function startModelServer(env: Environment): Promise<ModelServer> {
  const settings = readSettings(env);
  const log = createLog(settings.LOG_LEVEL);
  const metrics = createMetrics();
  const judge = Judge.configured({ settings, metrics, log });
  const { name: backend, reason } = await chooseBackend(settings.BACKEND);
  log("info", "backend_chosen", { message: `Using the ${backend} backend: ${reason}.`, backend });

  const engine = new Engine({ settings, backend, metrics, log });
  const app = createApp({ settings, engine, judge, metrics, log });
  // The server may share its process with miniflare, which needs the real Request and Response.
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const listener = await listen(handle, settings.HOST, settings.PORT).catch(async (error) => {
    await engine.close();
    throw error;
  });
  log("info", "listening", { message: `The model server listens on ${listener.url}.`, url: listener.url });

  let closed: Promise<void> | undefined;
  const close = async () => {
    await listener.drain(settings.SHUTDOWN_TIMEOUT_MS);
    await engine.close();
  };
  return { url: listener.url, close: () => (closed ??= close()) };
}
