import type { Readable } from "node:stream";
import { Miniflare } from "miniflare";
import { bundleWorker, COMPATIBILITY } from "./bundle.ts";
import { startRelay } from "./relay.ts";
import { reviewDatabase } from "./review-folder.ts";
import type { StackSettings } from "./settings.ts";

export interface RunningWorker {
  url: string;
  /** Resolves when workerd has ended, for whatever reason. */
  exited: Promise<void>;
  /** Finishes the requests in flight first. */
  close(): Promise<void>;
}

/** Runs the real Worker in workerd, on loopback. Its log lines go to `logs`. */
export async function startWorker(
  { port, rateLimit, reviewFolder, bindings }: StackSettings,
  logs: NodeJS.WritableStream = process.stderr,
): Promise<RunningWorker> {
  let onExit = () => {};
  const exited = new Promise<void>((resolve) => {
    onExit = resolve;
  });
  const miniflare = new Miniflare({
    ...COMPATIBILITY,
    modules: [{ type: "ESModule", path: "worker.js", contents: await bundleWorker() }],
    bindings,
    ...(reviewFolder && (await reviewDatabase(reviewFolder))),
    ratelimits: rateLimit ? { RATE_LIMITER: { simple: { limit: rateLimit, period: 60 } } } : {},
    host: "127.0.0.1",
    port: 0,
    // Straight to the Worker, past Miniflare's own routing and compression.
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    cf: false,
    telemetry: { enabled: false },
    handleRuntimeStdio(stdout: Readable, stderr: Readable) {
      for (const stream of [stdout, stderr]) stream.on("data", (chunk) => logs.write(chunk));
      stdout.once("close", onExit);
    },
  });

  try {
    const relay = await startRelay(port, Number((await miniflare.unsafeGetDirectURL()).port));
    return { url: relay.url, exited, close: () => relay.close().finally(() => miniflare.dispose()) };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
