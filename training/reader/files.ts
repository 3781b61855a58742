import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { READER_FILES, type ReaderFiles } from "../../model-server/driftnet/format-2/files.ts";

export function readReaderFiles(folder: string): ReaderFiles {
  const missing = READER_FILES.find((name) => !existsSync(join(folder, name)));
  if (missing)
    throw new Error(
      `${folder} has no ${missing}. Name a model folder of format 2, or a finished round of tune-reader.`,
    );
  return Object.fromEntries(
    READER_FILES.map((name) => [name, readFileSync(join(folder, name))]),
  ) as unknown as ReaderFiles;
}

export function writeReaderFiles(folder: string, files: Partial<ReaderFiles>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
}
