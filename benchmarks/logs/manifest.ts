import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readRuns } from "../../shared/logs/index.ts";

const manifestSchema = z.array(
  z.object({ file: z.string(), format: z.string(), tools: z.array(z.string()) }),
);
type Listing = z.infer<typeof manifestSchema>[number];

export interface Outcome {
  file: string;
  /** How the file was misread, or undefined where it gave what its manifest lists. */
  fault: string | undefined;
  calls: number;
  warnings: string[];
}

async function checkFile(folder: string, { file, format, tools }: Listing): Promise<Outcome> {
  try {
    const runs = readRuns(await readFile(join(folder, file)));
    const read = runs.flatMap(({ trajectory }) => trajectory.steps.map(({ tool }) => tool));
    const other = runs.find((run) => run.trajectory.steps.length > 0 && run.format !== format);
    const wrongCalls =
      read.join("\n") === tools.join("\n") ? undefined : `expected [${tools}], read [${read}]`;
    const warnings = [...new Set(runs.flatMap((run) => run.warnings.map(({ code }) => code)))];
    return {
      file,
      fault: wrongCalls ?? (other && `expected ${format}, read ${other.format}`),
      calls: read.length,
      warnings,
    };
  } catch (error) {
    return { file, fault: (error as Error).message, calls: 0, warnings: [] };
  }
}

export async function readManifest(folder: string): Promise<Listing[]> {
  return manifestSchema.parse(JSON.parse(await readFile(join(folder, "manifest.json"), "utf8")));
}

/** Reads each file that the folder's manifest.json lists, and compares its format and its calls. */
export async function checkFolder(folder: string): Promise<Outcome[]> {
  const manifest = await readManifest(folder);
  return Promise.all(manifest.map((listing) => checkFile(folder, listing)));
}
