import { Option } from "commander";
import type { Detector } from "../../model-server/driftnet/detector.ts";
import { isFormat2, type ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { judgedDetector, whyUnjudged } from "../../model-server/judge/detector.ts";
import { Judge } from "../../model-server/judge/judge.ts";
import { judgeSettingsSchema } from "../../model-server/judge/settings.ts";
import type { Log } from "../../model-server/observability/log.ts";
import { createMetrics } from "../../model-server/observability/metrics.ts";
import { type Environment, parseSettings } from "../../model-server/settings.ts";

export interface ScoringJudge {
  behind(detector: Detector): Detector;
  /** What became of the questions. Where one failed, the score is the model's and not the judge's. */
  tally(): Promise<string>;
}

export function judgeOption(): Option {
  return new Option("--judge", "put doubtful calls to the judge that JUDGE_URL and JUDGE_MODEL name");
}

export function scoringJudge(model: ModelFolder, env: Environment = process.env): ScoringJudge {
  const metrics = createMetrics();
  const log: Log = (level, _, { message }) => level !== "info" && console.error(message);
  const judge = Judge.configured({ settings: parseSettings(judgeSettingsSchema, env), metrics, log });
  if (!judge) throw new Error("--judge needs JUDGE_URL, such as http://127.0.0.1:8080/v1.");
  if (!isFormat2(model)) throw new Error(whyUnjudged(model.manifest.name));
  return {
    behind: (detector) => judgedDetector(detector, judge),
    async tally() {
      const { values } = await metrics.judgeQuestions.get();
      const counts = values.map(({ labels, value }) => `${value} ${labels.outcome}`).join(", ");
      const hasGaps = values.some(
        ({ labels }) => labels.outcome !== "answered" && labels.outcome !== "cached",
      );
      const caution = hasGaps ? " Calls that got no ruling were scored by the model alone." : "";
      return `Questions for the judge: ${counts || "none"}.${caution}`;
    },
  };
}
