import { basename } from "node:path";
import type { Detector } from "../../model-server/driftnet/detector.ts";
import type { ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { readRecords } from "../records.ts";
import type { Workbench } from "../workbench.ts";
import { scoringJudge } from "./judge.ts";
import { type OptionalInput, outcomesOf, withoutInputs } from "./outcomes.ts";
import { formatReports, type Report, reportOf } from "./report.ts";
import { fitSurfaceBaseline } from "./surface-baseline.ts";

export interface EvaluateOptions {
  /** A file of runs to fit the surface baseline on. */
  baseline?: string;
  limit?: number;
  without?: OptionalInput[];
  dispatch?: boolean;
  /** Also score the model with the judge behind it. */
  judge?: boolean;
  json?: boolean;
}

/** Scores each file through the detector that serves, and prints its report. */
export async function evaluate(
  files: readonly string[],
  model: ModelFolder,
  options: EvaluateOptions,
  workbench: Workbench,
): Promise<void> {
  const judge = options.judge ? scoringJudge(model) : undefined;
  const loaded = await workbench.load(model);
  const baseline = options.baseline ? fitSurfaceBaseline(readRecords(options.baseline)) : undefined;
  for (const file of files) {
    const records = readRecords(file, options.limit).map((record) =>
      withoutInputs(record, options.without ?? []),
    );
    const reportBy = async (detector: Detector): Promise<Report> =>
      reportOf(await outcomesOf(basename(file), records, detector, () => Boolean(options.dispatch)));
    const reports: Record<string, Report> = {
      [model.manifest.name]: await reportBy(loaded),
      ...(judge && { "with the judge": await reportBy(judge.behind(loaded)) }),
      ...(baseline && { "surface baseline": reportOf(records.map(baseline)) }),
    };
    console.log(
      options.json ? JSON.stringify({ file, reports }) : `${formatReports(basename(file), reports)}\n`,
    );
  }
  if (judge) console.error(await judge.tally());
}
