import { setFlagsFromString } from "node:v8";
import { castGraph, matrixPowerGraph } from "./probe-graph.ts";
import type { OpenSession } from "./session.ts";

const EVERY_FUNCTION = -1;
const NO_FUNCTION = 2 ** 31 - 1;
// Roughly the bytes of code that a function runs before V8 optimises it. Node 20's 1.8 million is so few
// that huge functions which only open a session qualify. A kernel passes either within its first texts.
const TIERING_BUDGET = 20_000_000;

/** Keeps V8's optimiser off the runtime's largest functions. Must come before the process's first WASM session. */
export async function limitWasmOptimisation(open: OpenSession): Promise<void> {
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
  await keepCastUnoptimised(open);
}

/**
 * The runtime's Cast is one WASM function of 490 KB, for every pair of types. Optimising it takes V8 over 200 MB,
 * which the allocator then keeps, and our graphs cast little.
 * Every text calls it, so a larger budget would only put that off.
 * V8 settles whether a function may ever be optimised at its first call, so this makes that call with none allowed.
 */
async function keepCastUnoptimised(open: OpenSession): Promise<void> {
  // What all operators share gets its first call here, and so stays open to optimisation.
  const square = await open(matrixPowerGraph(1));
  await square.run({ x: { data: Float32Array.of(1), dims: [1, 1] } });
  const cast = await open(castGraph());
  setFlagsFromString(`--wasm-tier-up-filter=${NO_FUNCTION}`);
  try {
    await cast.run({ x: { data: BigInt64Array.of(1n), dims: [1] } });
  } finally {
    setFlagsFromString(`--wasm-tier-up-filter=${EVERY_FUNCTION}`);
  }
}
