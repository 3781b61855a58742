import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { vi } from "vitest";
import { bundleWorker, COMPATIBILITY } from "../../cli/serve/bundle.ts";
import { startRelay } from "../../cli/serve/relay.ts";
import { launch } from "../../cli/serve/testing/processes.ts";
import { freePort, PATIENCE } from "../../cli/serve/testing/servers.ts";

const CLOUDFLARE_HEAP_MB = 128;

/** Runs the Worker with Cloudflare's cap on its heap. Miniflare passes no flag to V8, so this starts workerd itself. */
export async function startCappedWorker(settings: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "driftgate-capped-"));
  const port = await freePort();
  const bindings = Object.entries(settings).map(([name, text]) => `(name = "${name}", text = "${text}")`);
  writeFileSync(join(folder, "worker.js"), await bundleWorker());
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      v8Flags = ["--max-old-space-size=${CLOUDFLARE_HEAP_MB}"],
      services = [
        (name = "internet", network = (allow = ["local"])),
        (name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js")],
          compatibilityDate = "${COMPATIBILITY.compatibilityDate}",
          compatibilityFlags = ${JSON.stringify(COMPATIBILITY.compatibilityFlags)},
          bindings = [${bindings.join(", ")}],
        )),
      ],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
    );`,
  );
  const workerd = launch(resolve("node_modules/.bin/workerd"), ["serve", "config.capnp"], {}, folder);
  const { url, close: closeRelay } = await startRelay(0, port);
  const close = async () => {
    await workerd.stop("SIGKILL");
    await closeRelay();
    rmSync(folder, { recursive: true, force: true });
  };
  let hasEnded = false;
  workerd.ended.then(() => {
    hasEnded = true;
  });
  await vi.waitUntil(async () => hasEnded || (await fetch(`${url}/rules`).catch(() => false)), PATIENCE);
  if (hasEnded) throw new Error(`workerd did not start:\n${workerd.output()}`);
  return { url, close };
}
