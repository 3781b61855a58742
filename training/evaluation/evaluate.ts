import { basename } from "node:path";
import type { ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { readRecords } from "../records.ts";
import type { Workbench } from "../workbench.ts";
import { type OptionalInput, outcomesOf, withoutInputs } from "./outcomes.ts";
import { formatReports, type Report, reportOf } from "./report.ts";
import { fitSurfaceBaseline } from "./surface-baseline.ts";

export interface EvaluateOptions {
  /** A file of runs to fit the surface baseline on. */
  baseline?: string;
  limit?: number;
  without?: OptionalInput[];
  dispatch?: boolean;
  json?: boolean;
}

/** Scores each file through the detector that serves, and prints its report. */
export async function evaluate(
  files: readonly string[],
  model: ModelFolder,
  options: EvaluateOptions,
  workbench: Workbench,
): Promise<void> {
  const loaded = await workbench.load(model);
  const baseline = options.baseline ? fitSurfaceBaseline(readRecords(options.baseline)) : undefined;
  for (const file of files) {
    const records = readRecords(file, options.limit).map((record) =>
      withoutInputs(record, options.without ?? []),
    );
    const reports: Record<string, Report> = {
      [model.manifest.name]: reportOf(
        await outcomesOf(basename(file), records, loaded, () => Boolean(options.dispatch)),
      ),
      ...(baseline && { "surface baseline": reportOf(records.map(baseline)) }),
    };
    console.log(
      options.json ? JSON.stringify({ file, reports }) : `${formatReports(basename(file), reports)}\n`,
    );
  }
}
