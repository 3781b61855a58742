import { parseCount } from "../../shared/node/flags.ts";
import { type RoundsOptions, tuneReader } from "../reader/rounds.ts";
import { workCommand } from "./options.ts";

export const tuneReaderCommand = workCommand(
  "tune-reader",
  "Tune the reader and fit its linear models, on public runs and the model-written library",
)
  .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and text/")
  .requiredOption("--out <folder>", "where the rounds are kept; the same command resumes")
  .option(
    "--tokens <counts>",
    "the most tokens of each round, with commas between",
    (list) => list.split(",").map(parseCount),
    [...Array<number>(6).fill(3_000_000), 2_400_000],
  )
  .option("--layers <count>", "how many of the encoder's layers to keep", parseCount, 6)
  .option("--base <folder>", "start from another BERT encoder's model.safetensors and tokenizer.json")
  .action(async (dataFolder: string, options: RoundsOptions) =>
    console.log(await tuneReader(dataFolder, options)),
  );
