import { expect, it } from "vitest";
import { gatherModel } from "../gather.ts";
import { createMetrics } from "../observability/metrics.ts";
import { readSettings } from "../settings.ts";
import { InferenceThread } from "./thread.ts";

it("gives up on a thread that is inside ONNX Runtime without taking the process down", async () => {
  const served = await gatherModel(readSettings(process.env), "cpu", {});
  const thread = new InferenceThread(500, createMetrics());
  const encoder = { backend: "cpu", batchTokens: 0, passTokens: 0 } as const;
  await thread.turn((call) => call("open", { served, encoder }));

  const endless = Array(10_000).fill(Array(256).fill(2000));
  await expect(thread.turn((call) => call("encode", endless))).rejects.toThrow(/no answer in 500 ms/);
  await thread.stop();
  await expect(thread.turn(async () => {})).rejects.toMatchObject({ code: "model_unavailable" });
});
