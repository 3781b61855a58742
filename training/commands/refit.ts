import { existsSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_FILE, SHIPPED_MODEL_FOLDER } from "../../model-server/driftnet/model-folder.ts";
import { readReaderFiles, writeReaderFiles } from "../reader/files.ts";
import { refitted } from "../reader/rounds.ts";
import { type WorkOptions, workCommand } from "./options.ts";

export const refitCommand = workCommand(
  "refit",
  "Fit the sieve and the probe again around a tuned reader, after the library has grown",
)
  .argument("<data>", "a folder with agent-runs/, ordinary-runs/ and text/")
  .requiredOption("--out <folder>", "where the reader's files are written, for train --reader")
  .option("--reader <folder>", "a model or a round of tune-reader, in place of the shipped reader")
  .action(
    async (dataFolder: string, { out, reader, threads }: WorkOptions & { out: string; reader?: string }) => {
      if (existsSync(join(out, MANIFEST_FILE)))
        throw new Error(
          `${out} holds a model, whose trunk needs the files that are there. Name another folder.`,
        );
      writeReaderFiles(
        out,
        await refitted(readReaderFiles(reader ?? SHIPPED_MODEL_FOLDER), dataFolder, threads),
      );
      console.log(out);
    },
  );
