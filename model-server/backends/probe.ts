import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { messageOf } from "../../shared/message-of.ts";
import { importScript } from "../threads/import-script.ts";
import type { BackendName } from "./backend.ts";
import { BACKENDS } from "./index.ts";
import { matrixPowerGraph } from "./probe-graph.ts";

/** `speedup` is against one CPU core, and is measured for GPUs only. */
export type ProbeResult = { works: true; speedup?: number } | { works: false; reason: string };

const MULTIPLICATIONS = 8;
const GPU_PROBE_TIMEOUT_MS = 60_000;

/** Multiplies matrices whose product is known, and gives the milliseconds of a warm run. */
export async function timeBackend(name: BackendName, size: number): Promise<number> {
  const session = await BACKENDS[name].sessions()(matrixPowerGraph(MULTIPLICATIONS));
  const inputs = { x: { data: new Float32Array(size * size).fill(1 / size), dims: [size, size] } };
  const { y } = await session.run(inputs);
  if (!y?.every((value) => Math.abs(value * size - 1) < 0.01)) throw new Error("it multiplies wrongly");
  const start = performance.now();
  await session.run(inputs);
  return performance.now() - start;
}

/** A GPU is tried in a process of its own, because a bad driver crashes or hangs rather than throws. */
function probeGpu(name: BackendName): Promise<ProbeResult> {
  const script = importScript("./probe-main", import.meta.url);
  return new Promise((resolve) => {
    execFile(process.execPath, ["-e", script, name], { timeout: GPU_PROBE_TIMEOUT_MS }, (error, stdout) => {
      const report = stdout.split("\n").findLast((line) => line.startsWith('{"works"'));
      const reason = `its trial ${error?.killed ? "hung" : `crashed (${error?.signal ?? error?.code})`}`;
      resolve(report && !error ? JSON.parse(report) : { works: false, reason });
    });
  });
}

export function failedProbe(error: unknown): ProbeResult {
  const [firstLine = ""] = messageOf(error).split("\n");
  // The runtime puts a source location and a C++ signature before what it has to say.
  return { works: false, reason: firstLine.replace(/^.* was false\. /, "").replace(/[. ]+$/, "") };
}

export async function probeBackend(name: BackendName): Promise<ProbeResult> {
  if (BACKENDS[name].device === "gpu") return probeGpu(name);
  return timeBackend(name, 2).then(() => ({ works: true }), failedProbe);
}

/** Saves the trial's second or so on hosts that plainly have no GPU. /dev/dxg is the GPU under WSL. */
export function mayHaveGpu(): boolean {
  if (process.platform !== "linux") return true;
  if (existsSync("/dev/nvidiactl") || existsSync("/dev/dxg")) return true;
  return existsSync("/dev/dri") && readdirSync("/dev/dri").some((name) => name.startsWith("renderD"));
}
