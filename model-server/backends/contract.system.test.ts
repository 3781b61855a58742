import { describe, expect, it } from "vitest";
import { describeBackend } from "../testing/backend-contract.ts";
import { POISONED_RUN } from "../testing/runs.ts";
import { ServerProcess } from "../testing/server-process.ts";
import { chooseBackend } from "./choose.ts";
import { probeBackend } from "./probe.ts";

// Software Vulkan comes with Debian's chromium, and its loader with libvulkan1. REAL_GPU=1 uses the hardware.
const onSoftwareVulkan = !process.env.REAL_GPU;
if (onSoftwareVulkan) process.env.VK_ICD_FILENAMES ??= "/usr/lib/chromium/vk_swiftshader_icd.json";

describeBackend("cpu", "fp32");
describeBackend("wasm", "int8");
describeBackend("wasm", "fp32");
describeBackend("webgpu", "fp32");

const hasCuda = (await probeBackend("cuda")).works;
describe.runIf(hasCuda)("where CUDA works", () => describeBackend("cuda", "fp32"));

it.skipIf(hasCuda)("refuses to start on cuda where it does not work", async () => {
  const server = new ServerProcess({ BACKEND: "cuda" });
  expect(await server.exitCode).toBe(1);
  expect(server.events("start_failed")[0]?.message).toMatch(/BACKEND is cuda.*BACKEND=auto/);
});

it.runIf(onSoftwareVulkan && !hasCuda)("does not take software Vulkan for a GPU", async () => {
  const choice = await chooseBackend("auto", { mayHaveGpu: () => true, probe: probeBackend });
  expect(choice).toEqual({ name: "cpu", reason: expect.stringMatching(/webgpu ran at .* too slow/) });
});

it("serves on WASM where onnxruntime-node does not load", async () => {
  const server = await new ServerProcess({ BACKEND: "auto" }, "no-native-runtime.cjs").ready();
  expect(server.events("backend_chosen")[0]?.message).toMatch(/wasm.*no binary for this platform/);
  expect((await server.analyze(POISONED_RUN)).steps).toHaveLength(2);
});
