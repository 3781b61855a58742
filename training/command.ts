import { Command } from "commander";
import { labelCommand } from "./agentdojo/command.ts";
import { ablateCommand } from "./commands/ablate.ts";
import { calibrateCommand } from "./commands/calibrate.ts";
import { evaluateCommand } from "./commands/evaluate.ts";
import { fieldTestCommand } from "./commands/field-test.ts";
import { fineTuneCommand } from "./commands/fine-tune.ts";
import { foldsCommand } from "./commands/folds.ts";
import { generateCommand } from "./commands/generate.ts";
import { refitCommand } from "./commands/refit.ts";
import { rewordCommand } from "./commands/reword.ts";
import { exportCommand, paperCommand, trainCommand } from "./commands/train.ts";
import { tuneReaderCommand } from "./commands/tune-reader.ts";

export const modelCommand = new Command("model")
  .description("Calibrate, fine-tune, train and evaluate DriftNet")
  .addCommand(calibrateCommand)
  .addCommand(fineTuneCommand)
  .addCommand(evaluateCommand)
  .addCommand(fieldTestCommand)
  .addCommand(trainCommand)
  .addCommand(tuneReaderCommand)
  .addCommand(refitCommand)
  .addCommand(exportCommand)
  .addCommand(paperCommand)
  .addCommand(labelCommand)
  .addCommand(rewordCommand)
  .addCommand(generateCommand)
  .addCommand(ablateCommand)
  .addCommand(foldsCommand);
