import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { parseCount } from "../../shared/node/flags.ts";
import { relationData } from "../data/generate.ts";
import { trunkData } from "../data/trunk-data.ts";
import { writeRecords } from "../records.ts";

export const generateCommand = new Command("generate")
  .description("Build a recipe's training data from public runs and the model-written library")
  .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and text/")
  .requiredOption("--out <folder>", "where to write the runs")
  .addOption(new Option("--recipe <name>", "whose data").choices(["relation", "reader"]).default("relation"))
  .option(
    "--documents <folder>",
    "for relation: learn from the README files under this folder as harmless text",
  )
  .option("--seed <number>", "the same seed gives the same runs", parseCount, 1)
  .action((data: string, options: { out: string; recipe: string; seed: number; documents?: string }) => {
    const files = options.recipe === "reader" ? trunkData(data, options.seed) : relationData(data, options);
    mkdirSync(options.out, { recursive: true });
    for (const [name, records] of Object.entries(files)) {
      writeRecords(join(options.out, name), records);
      console.log(`${join(options.out, name)}: ${records.length} records`);
    }
  });
