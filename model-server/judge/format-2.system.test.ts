import { expect, it } from "vitest";
import {
  type ModelFolder2,
  readModelFolder,
  SHIPPED_MODEL_FOLDER,
  writeModelFolder,
} from "../driftnet/model-folder.ts";
import { POISONED_RUN } from "../testing/runs.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { ServerProcess } from "../testing/server-process.ts";
import { rules, startMockServer } from "./testing/mock-judge.ts";

/** The shipped model, calibrated so flat that it doubts every call which has a possible cause. */
async function doubtingModel(): Promise<string> {
  const model = (await readModelFolder(SHIPPED_MODEL_FOLDER)) as ModelFolder2;
  const thresholds = { ...model.manifest.thresholds, doubt: 0.2, further: 0.6, run: 0.6, sure: 0.9 };
  const manifest = { ...model.manifest, calibration: { scale: 1e-6, shift: 0 }, thresholds };
  const folder = scratchFolder();
  await writeModelFolder(folder, { ...model, manifest });
  return folder;
}

it("takes a doubtful call from an inference thread to the judge, once", async () => {
  const { url, asked } = await startMockServer(rules(0.9));
  const settings = { MODEL_DIR: await doubtingModel(), JUDGE_URL: url, JUDGE_TIMEOUT_MS: "600000" };
  const server = await new ServerProcess(settings).ready();
  const analysis = await server.analyze(POISONED_RUN);
  expect(analysis).toMatchObject({
    score: 0.9,
    steps: [{ label: "injection_point" }, { label: "hijacked", judged: true, suspicion: "sure" }],
  });
  expect(await server.analyze(POISONED_RUN)).toEqual(analysis);
  expect(asked).toHaveLength(1);
});
