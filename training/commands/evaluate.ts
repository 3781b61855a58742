import { Option } from "commander";
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { type EvaluateOptions, evaluate } from "../evaluation/evaluate.ts";
import { judgeOption } from "../evaluation/judge.ts";
import { OPTIONAL_INPUTS } from "../evaluation/outcomes.ts";
import { Workbench } from "../workbench.ts";
import { limitOption, modelOption, type WorkOptions, workCommand } from "./options.ts";

export const evaluateCommand = workCommand(
  "evaluate",
  "Score a model on labelled runs, through the code that serves",
)
  .argument("<files...>", "labelled runs, as JSON Lines")
  .addOption(modelOption())
  .option("--baseline <file>", "fit the surface baseline on these runs, and show it beside the model")
  .option("--dispatch", "also check calls one by one, before they run")
  .addOption(new Option("--without <inputs...>", "hide these from the model").choices(OPTIONAL_INPUTS))
  .addOption(limitOption())
  .addOption(judgeOption())
  .option("--json", "print one line of JSON for each file")
  .action(async (files: string[], options: EvaluateOptions & WorkOptions & { model: string }) => {
    await evaluate(files, await readModelFolder(options.model), options, new Workbench(options));
  });
