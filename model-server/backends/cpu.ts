import { isMainThread } from "node:worker_threads";
import { nativeRuntime, sessionsOn, wasmRuntime } from "./runtime.ts";
import type { OpenSession } from "./session.ts";
import { limitWasmOptimisation } from "./wasm-tiering.ts";

let tieringSettled: Promise<void> | undefined;

export function nativeSessions(threads: number): OpenSession {
  return sessionsOn(nativeRuntime, { intraOpNumThreads: threads });
}

export function wasmSessions(): OpenSession {
  const open = sessionsOn(wasmRuntime, { executionProviders: ["wasm"] });
  return async (model) => {
    // V8's flags and compiled WASM belong to the process, so the main thread's probe settles this for all threads.
    if (isMainThread) tieringSettled ??= limitWasmOptimisation(open);
    await tieringSettled;
    return open(model);
  };
}

/** The CPU through onnxruntime-node where that loads, and through WASM elsewhere. */
export function cpuSessions(threads: number): OpenSession {
  return async (model) => {
    const open = await nativeRuntime().then(() => nativeSessions(threads), wasmSessions);
    return open(model);
  };
}
