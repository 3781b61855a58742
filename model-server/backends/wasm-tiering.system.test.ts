import { setFlagsFromString } from "node:v8";
import { beforeEach, expect, it, vi } from "vitest";
import { wasmSessions } from "./cpu.ts";
import { castGraph } from "./probe-graph.ts";
import type { OpenSession } from "./session.ts";
import { limitWasmOptimisation } from "./wasm-tiering.ts";

// A system test, because the quick ones share their modules and this needs a runtime that has not yet opened.
vi.mock("node:v8", () => ({ setFlagsFromString: vi.fn() }));
beforeEach(() => void vi.mocked(setFlagsFromString).mockClear());

const flagsSet = (): string[] => vi.mocked(setFlagsFromString).mock.calls.flat();
const isOptimiserBarred = (): boolean => /filter=\d/.test(flagsSet().at(-1) ?? "");

it("sets V8's flags once, however many sessions open together", async () => {
  const [session] = await Promise.all([wasmSessions()(castGraph()), wasmSessions()(castGraph())]);
  expect(flagsSet().filter((flag) => flag.includes("budget"))).toHaveLength(1);
  const { y } = await session.run({ x: { data: BigInt64Array.of(3n, -2n), dims: [2] } });
  expect(y).toEqual(Float32Array.of(3, -2));
});

it("bars the optimiser for the cast alone, even if that fails", async () => {
  const barred: boolean[] = [];
  const open: OpenSession = async () => {
    barred.push(isOptimiserBarred());
    return {
      inputNames: ["x"],
      async run({ x }) {
        barred.push(isOptimiserBarred());
        if (x?.data instanceof BigInt64Array) throw new Error("no cast");
        return {};
      },
    };
  };
  await expect(limitWasmOptimisation(open)).rejects.toThrow("no cast");
  expect(barred).toEqual([false, false, false, true]);
  expect(isOptimiserBarred()).toBe(false);
});
