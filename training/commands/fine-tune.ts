import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { calibrated } from "../calibration/index.ts";
import { recipeOfModel } from "../recipes/index.ts";
import { readRecords } from "../records.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { finishJob, prepareJob } from "../train.ts";
import { Workbench } from "../workbench.ts";
import { fraction, modelOption, nameOf, outOption, save, type WorkOptions, workCommand } from "./options.ts";

interface FineTuneOptions extends WorkOptions {
  model: string;
  out: string;
  val: string[];
  epochs: number;
  rate: number;
}

export const fineTuneCommand = workCommand("fine-tune", "Go on training a model on your own labelled runs")
  .argument("<files...>", "labelled runs, as JSON Lines")
  .option("--val <files...>", "labelled runs to calibrate the result on", [])
  .option("--epochs <count>", "passes over the runs", parseCount, 3)
  .option("--rate <rate>", "the peak learning rate; a low one keeps what the model knows", fraction, 2e-4)
  .addOption(modelOption())
  .addOption(outOption())
  .action(async (trainFiles: string[], options: FineTuneOptions) => {
    const model = await readModelFolder(options.model);
    const { manifest } = model;
    const workbench = new Workbench(options);
    const settings = {
      ...DEFAULT_SETTINGS[manifest.recipe],
      ...manifest.network,
      epochs: options.epochs,
      learningRate: options.rate,
      patience: null,
    };
    const startFrom = { folder: options.model, manifest };
    const job = await prepareJob(
      { recipe: await recipeOfModel(model), trainFiles, valFiles: options.val, settings, startFrom },
      workbench,
    );
    const tuned = await finishJob(job, nameOf(options.out));
    const validation = options.val.flatMap((file) => readRecords(file));
    await save(options.out, await calibrated(tuned, validation, "move", workbench));
  });
