import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Option, program } from "commander";
import { cacheFolder } from "../../model-server/encoder/files.ts";
import { readJsonLines } from "../../shared/node/json-lines.ts";
import { checksumsOf, type Selection, selectRows } from "./checksums.ts";
import type { Dataset, Row } from "./dataset.ts";
import { DATASETS } from "./datasets.ts";
import { fetchDataset } from "./fetch.ts";

const CHECKSUMS_FILE = new URL("checksums.json", import.meta.url);

interface Flags {
  only?: string[];
  host: string;
  check?: boolean;
  record?: boolean;
}

function datasetsNamed(names: readonly string[] | undefined): readonly Dataset[] {
  const unknown = names?.find((name) => !DATASETS.some(({ file }) => file.includes(name)));
  if (unknown)
    throw new Error(
      `No file is called ${unknown}. There are:\n${DATASETS.map(({ file }) => file).join("\n")}`,
    );
  return DATASETS.filter(({ file }) => names?.some((name) => file.includes(name)) ?? true);
}

async function run(out: string, { only, host, check, record }: Flags): Promise<void> {
  const checksums: Record<string, string> = JSON.parse(readFileSync(CHECKSUMS_FILE, "utf8"));
  const cache = join(cacheFolder(), "sources");

  async function selectionOf(dataset: Dataset): Promise<Selection> {
    const { file } = dataset;
    const path = join(out, file);
    if (!existsSync(path)) {
      if (check || record) throw new Error(`It is not in ${out}. Run fetch-data with no flag to get it.`);
      return fetchDataset(dataset, checksums[file] ?? "", { host, cache, out });
    }
    const rows = readJsonLines<Row>(path);
    if (record) checksums[file] = checksumsOf(rows);
    return selectRows(rows, checksums[file] ?? "");
  }

  for (const dataset of datasetsNamed(only)) {
    try {
      const { rows, changed, missing } = await selectionOf(dataset);
      console.log(
        `${dataset.file}: ${rows.length - changed} rows as recorded, ${changed} changed, ${missing} missing`,
      );
      if (changed + missing > 0) process.exitCode = 1;
    } catch (error) {
      console.error(`${dataset.file}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  if (record) writeFileSync(CHECKSUMS_FILE, `${JSON.stringify(checksums, null, 2)}\n`);
}

await program
  .name("fetch-data")
  .description(
    "Build the data folder from its public sources, and compare each row with those behind the published figures. A file that is already there is only compared.",
  )
  .argument("<folder>", "the data folder")
  .option("--only <names...>", "only the files whose paths hold one of these")
  .option("--host <url>", "a mirror of the repositories", "https://github.com")
  .option("--check", "download nothing")
  .addOption(new Option("--record", "take the folder's rows as the published ones").conflicts("check"))
  .action(run)
  .parseAsync()
  .catch((error: Error) => program.error(error.message, { exitCode: 2 }));
