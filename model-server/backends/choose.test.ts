import { expect, it } from "vitest";
import type { BackendName } from "./backend.ts";
import { chooseBackend, type Machine } from "./choose.ts";

/** A machine on which these backends work, GPUs at the given speed. */
function machineWith(speedups: Partial<Record<BackendName, number | undefined>>, gpuDevice = true): Machine {
  return {
    mayHaveGpu: () => gpuDevice,
    probe: async (name) =>
      name in speedups ? { works: true, speedup: speedups[name] } : { works: false, reason: "no library" },
  };
}

it.each([
  ["cuda", machineWith({ cuda: 80, webgpu: 40, cpu: undefined }), /cuda ran at 80 times/],
  [
    "webgpu",
    machineWith({ webgpu: 40, cpu: undefined }),
    /cuda does not work \(no library\); webgpu ran at 40/,
  ],
  ["cpu", machineWith({ webgpu: 0.005, cpu: undefined }), /0.005 times .* too slow/],
  ["cpu", machineWith({ cuda: 80, cpu: undefined }, false), /no GPU device/],
  ["wasm", machineWith({ wasm: undefined }), /cpu does not work/],
])("auto takes %s, and says why (%#)", async (name, machine, reason) => {
  expect(await chooseBackend("auto", machine)).toEqual({ name, reason: expect.stringMatching(reason) });
});

it("takes a backend that was asked for, however slow", async () => {
  expect((await chooseBackend("webgpu", machineWith({ webgpu: 0.005 }))).name).toBe("webgpu");
});

it("never falls back from a backend that was asked for", async () => {
  await expect(chooseBackend("cuda", machineWith({ cpu: undefined }))).rejects.toThrow(
    /BACKEND is cuda.*no library.*NVIDIA driver.*BACKEND=auto/,
  );
});

it("says so when nothing works", async () => {
  await expect(chooseBackend("auto", machineWith({}))).rejects.toThrow(/No backend works/);
});
