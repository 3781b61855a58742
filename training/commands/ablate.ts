import { SHIPPED_MODEL_FOLDER } from "../../model-server/driftnet/model-folder.ts";
import { range, sum } from "../../model-server/driftnet/numbers.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { formatTable } from "../evaluation/report.ts";
import { fieldTest } from "../field-test/parts.ts";
import { f1At, scoreFieldTest, thresholdAt } from "../field-test/report.ts";
import { readReaderFiles } from "../reader/files.ts";
import { readerRecipe } from "../recipes/format-2.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { finishJob, prepareJob } from "../train.ts";
import { Workbench } from "../workbench.ts";
import { type FieldOptions, fieldCommand } from "./field-test.ts";

function meanAndRange(values: readonly number[]): string {
  const [mean, least, most] = [sum(values) / values.length, Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(3),
  );
  return `${mean} (${least}–${most})`;
}

export const ablateCommand = fieldCommand(
  "ablate",
  "Train the trunk without some of its inputs, and score each on the field test's dev half",
)
  .argument("<files...>", "labelled runs to train on")
  .option("--without <groups...>", "feature groups to do without, in turn; join several with +", ["nothing"])
  .option("--seeds <count>", "trainings of each", parseCount, 3)
  .option("--reader <folder>", "a model or a round of tune-reader, in place of the shipped reader")
  .action(
    async (
      data: string,
      trainFiles: string[],
      options: FieldOptions & { without: string[]; seeds: number; reader?: string },
    ) => {
      const workbench = new Workbench(options);
      const recipe = await readerRecipe(readReaderFiles(options.reader ?? SHIPPED_MODEL_FOLDER));
      const test = { ...fieldTest(data, "dev", options.limit), answers: [] };
      const rows = [["without", ...test.attacked.keys()]];
      for (const groups of options.without) {
        const f1s: number[][] = [];
        for (const seed of range(options.seeds)) {
          const settings = { ...DEFAULT_SETTINGS.reader, seed, without: groups.split("+") };
          const model = await finishJob(
            await prepareJob({ recipe, trainFiles, valFiles: [], settings }, workbench),
            groups,
          );
          const outcomes = await scoreFieldTest(test, await workbench.load(model), false);
          f1s.push(
            [...outcomes.attacked.values()].map((part) =>
              f1At(part, thresholdAt(outcomes, options.falseAlarms)),
            ),
          );
        }
        rows.push([
          groups,
          ...range(test.attacked.size).map((part) =>
            meanAndRange(f1s.map((ofSeed) => ofSeed[part] as number)),
          ),
        ]);
      }
      console.log(formatTable(rows));
    },
  );
