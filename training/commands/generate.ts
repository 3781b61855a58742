import { Command } from "commander";
import { parseCount } from "../../shared/node/flags.ts";
import { generate } from "../data/generate.ts";

export const generateCommand = new Command("generate")
  .description("Build the default recipe's training data from public runs and the model-written library")
  .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and text/")
  .requiredOption("--out <folder>", "where to write the runs")
  .option("--documents <folder>", "learn from the README files under this folder as harmless text")
  .option("--seed <number>", "the same seed gives the same runs", parseCount, 1)
  .action(generate);
