import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import {
  type ModelFolder,
  SHIPPED_MODEL_FOLDER,
  writeModelFolder,
} from "../../model-server/driftnet/model-folder.ts";
import { parseCount } from "../../shared/node/flags.ts";

export interface WorkOptions {
  work: string;
  threads: number;
}

export function fraction(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 1))
    throw new InvalidArgumentError("Give a number above 0 and at most 1, such as 0.01.");
  return value;
}

/** A command that embeds text, and so needs a workbench. */
export function workCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option("--work <folder>", "where tensors and checkpoints are kept", "runs")
    .option("--threads <count>", "cores to use", parseCount, availableParallelism());
}

export function modelOption(): Option {
  return new Option("--model <folder>", "the model to start from").default(
    SHIPPED_MODEL_FOLDER,
    "the shipped model",
  );
}

export function limitOption(): Option {
  return new Option("--limit <runs>", "take a seeded sample of each file").argParser(parseCount);
}

export function outOption(): Option {
  return new Option(
    "--out <folder>",
    "the model folder to write; its name is the model's",
  ).makeOptionMandatory();
}

export function nameOf(folder: string): string {
  return basename(resolve(folder));
}

export async function save(folder: string, model: ModelFolder): Promise<void> {
  await writeModelFolder(folder, model);
  console.error(`Wrote ${folder}. Serve it with MODEL_DIR=${resolve(folder)}`);
}
