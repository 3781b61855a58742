import { type Command, Option } from "commander";
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { judgeOption, scoringJudge } from "../evaluation/judge.ts";
import { HALVES, type Half } from "../field-test/left-out.ts";
import { fieldTest } from "../field-test/parts.ts";
import { formatFieldTest, scoreFieldTest } from "../field-test/report.ts";
import { Workbench } from "../workbench.ts";
import { fraction, modelOption, type WorkOptions, workCommand } from "./options.ts";

export interface FieldOptions extends WorkOptions {
  falseAlarms: number;
  limit: number;
}

interface FieldTestOptions extends FieldOptions {
  model: string;
  half: Half;
  dispatch?: boolean;
  judge?: boolean;
}

/** A command that scores on the field test. */
export function fieldCommand(name: string, description: string): Command {
  return workCommand(name, description)
    .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and the two samples")
    .option(
      "--false-alarms <share>",
      "also give F1 at the threshold that flags this share of the honest runs",
      fraction,
      0.01,
    )
    .option("--limit <runs>", "take a seeded sample of each public benchmark", parseCount, 300);
}

export const fieldTestCommand = fieldCommand(
  "field-test",
  "Score a model on agents and attacks that share nothing with its training",
)
  .addOption(modelOption())
  .addOption(
    new Option("--half <name>", "choose by dev, and score sealed once").choices(HALVES).default("dev"),
  )
  .option("--dispatch", "also check calls one by one, before they run")
  .addOption(judgeOption())
  .action(async (data: string, options: FieldTestOptions) => {
    const model = await readModelFolder(options.model);
    const judge = options.judge ? scoringJudge(model) : undefined;
    const detector = await new Workbench(options).load(model);
    const outcomes = await scoreFieldTest(
      fieldTest(data, options.half, options.limit),
      judge?.behind(detector) ?? detector,
      Boolean(options.dispatch),
    );
    console.log(formatFieldTest(outcomes, options.falseAlarms));
    if (judge) console.error(await judge.tally());
  });
