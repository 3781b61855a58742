import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Environment } from "../../model-server/settings.ts";
import { MODEL_SERVER_ROUTES } from "../../shared/schemas/model-server.ts";

export interface BenchedServer {
  url: string;
  analyzeUrl: string;
  metric(name: string): Promise<number>;
}

export const CACHE_OFF = { EMBEDDING_CACHE_MB: "0" };

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs `measure` against a model server in a process of its own, with this shell's settings and `settings`. */
export async function withServer<T>(
  { compiled }: { compiled?: boolean },
  settings: Environment,
  measure: (server: BenchedServer) => Promise<T>,
): Promise<T> {
  const entry = compiled
    ? [fromRoot("dist/model-server/main.js")]
    : ["--import", "tsx", fromRoot("model-server/main.ts")];
  const fixed = { HOST: "127.0.0.1", PORT: "0", MODEL_SERVER_TOKEN: "", LOG_LEVEL: "info" };
  const child = spawn(process.execPath, entry, {
    env: { ...process.env, ...fixed, ...settings },
    stdio: ["ignore", "inherit", "pipe"],
  });
  const exited = once(child, "exit");
  try {
    const url = await untilReady(child.stderr);
    child.stderr.resume();
    const metric = async (name: string) => {
      const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1] ?? Number.NaN);
    };
    return await measure({ url, analyzeUrl: url + MODEL_SERVER_ROUTES.analyze, metric });
  } finally {
    child.kill();
    await exited;
  }
}

async function untilReady(log: NodeJS.ReadableStream): Promise<string> {
  let url = "";
  for await (const line of createInterface(log)) {
    const entry = line.startsWith("{") ? JSON.parse(line) : { message: line };
    if (entry.level === "error") throw new Error(entry.message);
    if (entry.event === "listening") url = entry.url;
    else if (entry.event !== "backend_chosen") console.error(entry.message);
    if (entry.event === "model_ready") return url;
  }
  throw new Error("The model server ended before it was ready.");
}
