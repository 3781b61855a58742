import type { Analysis } from "../../shared/schemas/trajectory.ts";
import type { Detector } from "../driftnet/detector.ts";
import type { Judge } from "./judge.ts";
import { caseOf } from "./questions.ts";

/** Why a judge is of no use behind a model of format 1. */
export function whyUnjudged(model: string): string {
  return `${model} is a model of format 1, which marks no call as doubtful, so the judge is never asked. Use one of format 2.`;
}

/** Both halves in one thread. The server runs the same two, `caseOf` on an inference thread and `review` off it. */
export function judgedDetector(detector: Detector, judge: Judge): Detector {
  return {
    async analyze(run) {
      const [analysis] = await judge.review([caseOf(run, await detector.analyze(run))]);
      return analysis as Analysis;
    },
    deepScan: (items) => detector.deepScan(items),
  };
}
