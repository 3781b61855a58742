import { type Command, Option } from "commander";
import { type ModelFolder, SHIPPED_MODEL_FOLDER } from "../../model-server/driftnet/model-folder.ts";
import { maxBy } from "../../model-server/driftnet/numbers.ts";
import { DEFAULT_ENCODER, encoderNamed, type Precision } from "../../model-server/encoder/catalog.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { calibrated } from "../calibration/index.ts";
import { partFile } from "../data/generate.ts";
import { evaluate } from "../evaluation/evaluate.ts";
import { readReaderFiles } from "../reader/files.ts";
import { format1Recipe } from "../recipes/format-1.ts";
import { readerRecipe } from "../recipes/format-2.ts";
import { RECIPE_NAMES, type TrainingRecipe } from "../recipes/recipe.ts";
import { readRecords } from "../records.ts";
import { DEFAULT_SETTINGS, sweepSettings } from "../settings.ts";
import { exportJob, finishJob, fitJob, type Plan, prepareJob } from "../train.ts";
import { Workbench } from "../workbench.ts";
import { limitOption, nameOf, outOption, save, type WorkOptions, workCommand } from "./options.ts";

type RecipeName = TrainingRecipe["name"];

interface TrainOptions extends WorkOptions {
  reader?: string;
  out: string;
  encoder: string;
  precision: Precision;
  limit?: number;
  epochs?: number;
  sweep?: number;
}

function trainingCommand(name: string, description: string, encoder: string, precision: Precision): Command {
  return workCommand(name, description)
    .addOption(outOption())
    .option("--encoder <name>", "all-MiniLM-L6-v2 or all-mpnet-base-v2", encoder)
    .addOption(
      new Option("--precision <kind>", "of the encoder's weights")
        .choices(["int8", "fp32"])
        .default(precision),
    )
    .addOption(limitOption())
    .option("--epochs <count>", "at most this many passes", parseCount)
    .option(
      "--sweep <draws>",
      "search the paper's space at random, and keep the best on validation",
      parseCount,
    );
}

async function bestOfSweep(plan: Plan, draws: number, workbench: Workbench): Promise<string> {
  if (plan.valFiles.length === 0) throw new Error("A sweep chooses by validation F1. Give --val.");
  const trials: { job: string; f1: number }[] = [];
  for (const settings of sweepSettings(plan.settings, draws)) {
    const job = await prepareJob({ ...plan, settings }, workbench);
    const f1 = await fitJob(job);
    const { learningRate, dropout, weightDecay, width, layers } = settings;
    console.log(JSON.stringify({ learningRate, dropout, weightDecay, width, layers, validationF1: f1 }));
    trials.push({ job, f1 });
  }
  return maxBy(trials, ({ f1 }) => f1)?.job as string;
}

async function train(
  recipe: RecipeName,
  files: Pick<Plan, "trainFiles" | "valFiles">,
  options: TrainOptions,
  workbench: Workbench,
): Promise<ModelFolder> {
  const defaults = DEFAULT_SETTINGS[recipe];
  const plan: Plan = {
    ...files,
    recipe: await (recipe === "reader"
      ? readerRecipe(readReaderFiles(options.reader ?? SHIPPED_MODEL_FOLDER))
      : format1Recipe(recipe, { name: encoderNamed(options.encoder).name, precision: options.precision })),
    limit: options.limit,
    settings: { ...defaults, epochs: options.epochs ?? defaults.epochs },
  };
  const job = options.sweep
    ? await bestOfSweep(plan, options.sweep, workbench)
    : await prepareJob(plan, workbench);
  console.error(`Job folder: ${job}`);
  const trained = await finishJob(job, nameOf(options.out));
  // The paper scores at 0.5, with no calibration.
  const validation =
    recipe === "paper" ? [] : files.valFiles.flatMap((file) => readRecords(file, options.limit));
  const model = await calibrated(trained, validation, "keep", workbench);
  await save(options.out, model);
  return model;
}

export const trainCommand = trainingCommand(
  "train",
  "Train a model on runs in the AgentDrift format",
  DEFAULT_ENCODER,
  "int8",
)
  .argument("<files...>", "labelled runs, as JSON Lines")
  .option("--val <files...>", "labelled runs to stop early and to calibrate on", [])
  .addOption(new Option("--recipe <name>", "the model's input").choices(RECIPE_NAMES).default("relation"))
  .option(
    "--reader <folder>",
    "for the reader recipe: a model or a round of tune-reader, in place of the shipped reader",
  )
  .action(async (trainFiles: string[], options: TrainOptions & { recipe: RecipeName; val: string[] }) => {
    await train(options.recipe, { trainFiles, valFiles: options.val }, options, new Workbench(options));
  });

export const paperCommand = trainingCommand(
  "paper",
  "Run the DriftNet paper's experiment",
  "all-mpnet-base-v2",
  "fp32",
)
  .argument("<corpus>", "a folder with train.jsonl, val.jsonl and test.jsonl")
  .action(async (corpus: string, options: TrainOptions) => {
    const workbench = new Workbench(options);
    const baseline = partFile(corpus, "train");
    const model = await train(
      "paper",
      { trainFiles: [baseline], valFiles: [partFile(corpus, "val")] },
      options,
      workbench,
    );
    await evaluate([partFile(corpus, "test")], model, { baseline, limit: options.limit }, workbench);
  });

export const exportCommand = workCommand(
  "export",
  "Write a job's best weights so far as a model folder, uncalibrated",
)
  .argument("<job>", "the job folder that train printed")
  .addOption(outOption())
  .action(async (job: string, { out }: { out: string }) => save(out, await exportJob(job, nameOf(out))));
