import type { BackendName } from "../backends/backend.ts";
import { BACKENDS } from "../backends/index.ts";
import type { Precision } from "../encoder/catalog.ts";
import { ONE_TEXT_A_PASS } from "../encoder/network.ts";
import type { ThreadSetup } from "./protocol.ts";

export type ThreadRoles = Pick<ThreadSetup, "detector" | "encoder">;

// A batch is as long as a newcomer may have to wait, and a core gains little from a larger one.
const CPU_BATCH_TOKENS: Record<Precision, number> = { int8: 256, fp32: 512 };
const GPU_BATCH_TOKENS = 16_384;
/** Set so that the largest request ends inside the Worker's time-out. */
export const REQUEST_TOKENS: Record<BackendName, Record<Precision, number>> = {
  cuda: { int8: 90_000, fp32: 650_000 },
  webgpu: { int8: 90_000, fp32: 130_000 },
  cpu: { int8: 90_000, fp32: 40_000 },
  wasm: { int8: 8_000, fp32: 6_500 },
};

/** On a CPU every thread does everything. A GPU gets one thread of its own, and the trunk stays on the CPU. */
export function layOutThreads(
  backend: BackendName,
  precision: Precision,
  threads: number,
  cacheBytes = 0,
): ThreadRoles[] {
  const onGpu = BACKENDS[backend].device === "gpu";
  const batchTokens = onGpu ? GPU_BATCH_TOKENS : CPU_BATCH_TOKENS[precision];
  const encoder = { backend, batchTokens, passTokens: precision === "int8" ? ONE_TEXT_A_PASS : batchTokens };
  const allowance = {
    tokens: REQUEST_TOKENS[backend][precision],
    cacheBytes: Math.floor(cacheBytes / threads),
  };
  const each = (roles: ThreadRoles) => Array.from({ length: threads }, () => roles);
  return onGpu
    ? [{ encoder }, ...each({ detector: { backend: "cpu", allowance } })]
    : each({ encoder, detector: { backend, allowance } });
}
