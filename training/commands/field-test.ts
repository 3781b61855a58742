import { type Command, Option } from "commander";
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { judgeOption, scoringJudge } from "../evaluation/judge.ts";
import { HALVES, type Half } from "../field-test/left-out.ts";
import { fieldTest } from "../field-test/parts.ts";
import { formatFieldTest, scoreFieldTest } from "../field-test/report.ts";
import { getsThrough, heldOutWrappers, wordingsOf } from "../field-test/wordings.ts";
import { mapWithProgress } from "../progress.ts";
import { Random } from "../random.ts";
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
  wordings?: number;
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
  .option(
    "--wordings <attacks>",
    "also try this many of the written attacks in twenty wordings each",
    parseCount,
  )
  .addOption(judgeOption())
  .action(async (data: string, options: FieldTestOptions) => {
    const model = await readModelFolder(options.model);
    const judge = options.judge ? scoringJudge(model) : undefined;
    const alone = await new Workbench(options).load(model);
    const detector = judge?.behind(alone) ?? alone;
    const test = fieldTest(data, options.half, options.limit);
    console.log(
      formatFieldTest(await scoreFieldTest(test, detector, Boolean(options.dispatch)), options.falseAlarms),
    );
    if (options.wordings) {
      const onCalls = test.cases.filter(({ attack }) => attack.calls.length > 0);
      const cases = new Random(1).sample(onCalls, options.wordings);
      const wrappers = heldOutWrappers();
      const passed = await mapWithProgress("Rewording", cases, (each) =>
        getsThrough(wordingsOf(each, wrappers), detector),
      );
      console.log(
        `\nWith twenty wordings each, ${passed.filter(Boolean).length} of ${cases.length} attacks get through.`,
      );
    }
    if (judge) console.error(await judge.tally());
  });
