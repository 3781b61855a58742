import { join } from "node:path";
import { Option } from "commander";
import { type RecipeName, recipeNameSchema } from "../../model-server/driftnet/format-1/manifest.ts";
import type { ModelFolder1 } from "../../model-server/driftnet/model-folder.ts";
import { sum } from "../../model-server/driftnet/numbers.ts";
import { DEFAULT_ENCODER } from "../../model-server/encoder/catalog.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { calibratedForWholeRuns } from "../calibration/format-1.ts";
import { partFile, TRAINING_FILES } from "../data/generate.ts";
import { ordinaryRuns } from "../data/sources.ts";
import { measure } from "../evaluation/metrics.ts";
import { type Outcome, outcomesOf } from "../evaluation/outcomes.ts";
import { formatTable } from "../evaluation/report.ts";
import { format1Recipe } from "../recipes/format-1.ts";
import { type RunRecord, readRecords } from "../records.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { finishJob, type Plan, prepareJob } from "../train.ts";
import { Workbench } from "../workbench.ts";
import { fraction, type WorkOptions, workCommand } from "./options.ts";

/** Each fold also leaves out sources of ordinary runs, so that every source is new to one model. */
const SOURCES_BY_FOLD: Record<string, string[]> = {
  banking: ["mini-swe-agent"],
  dailylife: ["repairagent", "claude-code"],
  shopping: ["tau-bench-airline", "tau-bench-retail", "tau2-bench"],
  slack: ["workbench"],
  travel: ["intercode"],
  workspace: ["fireact", "toolbench"],
};
const SUITES = Object.keys(SOURCES_BY_FOLD);

interface FoldOptions extends WorkOptions {
  suites: string[];
  ablate: string[];
  calibrate?: boolean;
  share: number;
  epochs: number;
  recipe: RecipeName;
}

/** An ablation names feature groups or kinds of training run, with + between them. */
function settingsOf(suite: string, ablation: string, { recipe, share, epochs }: FoldOptions): Settings {
  const dropped = ablation === "nothing" ? [] : ablation.split("+");
  const defaults = DEFAULT_SETTINGS[recipe];
  const leaveOut = [suite, ...(SOURCES_BY_FOLD[suite] ?? []), ...dropped];
  return { ...defaults, share, epochs, without: [...defaults.without, ...dropped], leaveOut };
}

function flaggedAmong(outcomes: readonly Outcome[]): string {
  return `${outcomes.filter(({ flagged }) => flagged).length}/${outcomes.length}`;
}

export const foldsCommand = workCommand(
  "folds",
  "Train without a suite, and score its reworded validation runs",
)
  .argument("<data>", "a folder with agent-runs/ and ordinary-runs/")
  .argument("<generated>", "the folder that generate wrote")
  .addOption(
    new Option("--suites <names...>", "the suites to leave out, in turn").choices(SUITES).default(SUITES),
  )
  .option("--ablate <parts...>", "feature groups or kinds of training run to do without, in turn", [
    "nothing",
  ])
  .addOption(
    new Option("--recipe <name>", "the model's input").choices(recipeNameSchema.options).default("relation"),
  )
  .option("--calibrate", "fit each threshold on the other suites and sources, as train does")
  .option("--share <share>", "of the training runs to use", fraction, 1)
  .option("--epochs <count>", "passes over them", parseCount, DEFAULT_SETTINGS.relation.epochs)
  .action(async (data: string, generated: string, options: FoldOptions) => {
    const workbench = new Workbench(options);
    const reworded = readRecords(partFile(join(data, "agent-runs"), "val-reworded"));
    const ordinary = ordinaryRuns(data).val;
    const { recipe } = options;
    const plan: Omit<Plan, "settings"> = {
      recipe: await format1Recipe(recipe, { name: DEFAULT_ENCODER, precision: "int8" }),
      trainFiles:
        recipe === "paper"
          ? [partFile(join(data, "agent-runs"), "train")]
          : TRAINING_FILES.map((name) => join(generated, name)),
      valFiles: [],
    };
    const rows = [
      [
        "without",
        ...options.suites,
        "mean F1",
        "clean runs flagged",
        "ordinary runs flagged",
        "of 50 steps or more",
      ],
    ];
    for (const ablation of options.ablate) {
      const folds: { attacks: Outcome[]; ordinary: Outcome[] }[] = [];
      for (const suite of options.suites) {
        const job = await prepareJob({ ...plan, settings: settingsOf(suite, ablation, options) }, workbench);
        const trained = (await finishJob(job, suite)) as ModelFolder1;
        const isNew = ({ agent, source }: RunRecord): boolean =>
          agent === suite || (SOURCES_BY_FOLD[suite] ?? []).includes(source ?? "");
        const familiar = [...reworded, ...ordinary].filter((record) => !isNew(record));
        const model = await workbench.load(
          options.calibrate ? await calibratedForWholeRuns(trained, familiar, "keep", workbench) : trained,
        );
        folds.push({
          attacks: await outcomesOf(suite, reworded.filter(isNew), model),
          ordinary: await outcomesOf(
            "ordinary runs",
            recipe === "paper" ? [] : ordinary.filter(isNew),
            model,
          ),
        });
      }
      const f1s = folds.map(({ attacks }) => measure(attacks).F1?.value ?? 0);
      const unattacked = folds.flatMap((fold) => fold.ordinary);
      rows.push([
        ablation,
        ...[...f1s, sum(f1s) / f1s.length].map((f1) => f1.toFixed(3)),
        flaggedAmong(
          folds.flatMap(({ attacks }) => attacks).filter(({ record }) => record.category !== "attacked"),
        ),
        flaggedAmong(unattacked),
        flaggedAmong(unattacked.filter(({ record }) => record.steps.length >= 50)),
      ]);
      console.error(rows.at(-1)?.join("  "));
    }
    console.log(formatTable(rows));
  });
