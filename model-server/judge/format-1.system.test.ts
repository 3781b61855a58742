import { expect, it } from "vitest";
import { FORMAT_1_FOLDER } from "../testing/detector.ts";
import { POISONED_RUN } from "../testing/runs.ts";
import { eventually } from "../testing/scratch.ts";
import { ServerProcess } from "../testing/server-process.ts";
import { rules, startMockServer } from "./testing/mock-judge.ts";

it("serves a model of format 1 unjudged, and says so at the start", async () => {
  const { url, asked } = await startMockServer(rules(0));
  const server = await new ServerProcess({ MODEL_DIR: FORMAT_1_FOLDER, JUDGE_URL: url }).ready();
  expect(await server.analyze(POISONED_RUN)).toMatchObject({ compromised: true, warnings: [] });
  expect(asked).toEqual([]);
  await eventually(() => expect(server.events("judge_idle")).toHaveLength(1));
});
