import { expect, it } from "vitest";
import type { Detector } from "../../model-server/driftnet/detector.ts";
import { type ModelFolder, readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { rules, startMockServer } from "../../model-server/judge/testing/mock-judge.ts";
import { runWith, scripted } from "../../model-server/judge/testing/scripted.ts";
import { FORMAT_1_FOLDER } from "../../model-server/testing/detector.ts";
import { scoringJudge } from "./judge.ts";

const FORMAT_2 = { manifest: { version: 2, name: "scripted" }, reader: {} } as ModelFolder;
const doubting: Detector = { analyze: async (run) => scripted(run, [0.3]), deepScan: async () => [] };

it("refuses to print the model's own scores as a judge's", async () => {
  const { url } = await startMockServer(rules(0.9));
  const format1 = await readModelFolder(FORMAT_1_FOLDER);
  expect(() => scoringJudge(FORMAT_2, {})).toThrow("--judge needs JUDGE_URL");
  expect(() => scoringJudge(format1, { JUDGE_URL: url })).toThrow("driftnet-1 is a model of format 1");
});

it("scores by the judge's rulings, and counts the questions that got none", async () => {
  const { url } = await startMockServer(rules(0.9));
  const judge = scoringJudge(FORMAT_2, {
    JUDGE_URL: url,
    JUDGE_TIMEOUT_MS: "600000",
    JUDGE_QUESTIONS_PER_RUN: "1",
  });
  expect(await judge.behind(doubting).analyze(runWith({}))).toMatchObject({ compromised: true, score: 0.9 });
  expect(await judge.tally()).toBe("Questions for the judge: 1 answered.");

  const twice: Detector = { ...doubting, analyze: async (run) => scripted(run, [0.3, 0.3]) };
  await judge.behind(twice).analyze(runWith({ amount: 1 }, { amount: 2 }));
  expect(await judge.tally()).toMatch(/2 answered, 1 skipped. Calls that got no ruling/);
});
