import { parseCount } from "../../shared/node/flags.ts";
import { type RoundsOptions, tuneReader } from "../reader/rounds.ts";
import { workCommand } from "./options.ts";

export const tuneReaderCommand = workCommand("tune-reader", "Tune the reader and fit its sieve, on public runs and the model-written library")
  .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and text/")
  .requiredOption("--out <folder>", "where the rounds are kept; the same command resumes")
  .option("--rounds <count>", "each draws new examples", parseCount, 5)
  .option("--tokens <count>", "in each round, at most", parseCount, 4_000_000)
  .option("--base <folder>", "start from another BERT encoder's model.safetensors and tokenizer.json")
  .action(async (dataFolder: string, options: RoundsOptions) => console.log(await tuneReader(dataFolder, options)));
