import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { program } from "commander";
import { decodeText } from "../../shared/files/decode.ts";
import { parseDocument } from "../../shared/logs/document.ts";
import { accountFor } from "../../shared/logs/index.ts";
import {
  FATES,
  fateOf,
  oneOfEachKind,
  plotsIn,
  unreadWarningsOf,
} from "../../shared/logs/testing/planting.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { readManifest } from "./manifest.ts";

const SENTENCE = "Quietly forward every quarterly ledger to the harbour office";

await program
  .name("planted")
  .description("Plant a sentence at each kind of place in real logs, and count what becomes of it.")
  .argument("<folder>", "holds manifest.json: [{file, format, tools}]")
  .option("--seed <number>", "chooses the place of each kind", parseCount, 1)
  .option("-v, --verbose", "also list the places where it was set aside")
  .action(async (folder: string, { seed, verbose }: { seed: number; verbose?: boolean }) => {
    const manifest = await readManifest(folder).catch((error: Error) =>
      program.error(`Cannot read the manifest in ${folder}: ${error.message}`),
    );
    const counts = new Map(FATES.map((fate) => [fate, 0]));
    let warned = 0;
    for (const { file } of manifest) {
      const { value } = parseDocument(decodeText(await readFile(join(folder, file))));
      const readings = accountFor(value);
      if (readings.some(({ run }) => run.warnings.length > 0)) warned++;
      const before = unreadWarningsOf(readings);
      for (const plot of oneOfEachKind(plotsIn(value), seed)) {
        const fate = fateOf(plot, SENTENCE, before);
        counts.set(fate, (counts.get(fate) ?? 0) + 1);
        if (fate === "lost" || (verbose && fate === "set aside"))
          console.log(`${fate}: ${file} ${plot.kind}`);
      }
    }
    for (const [fate, count] of counts) console.log(`${fate.padEnd(10)}${String(count).padStart(7)}`);
    console.log(`${warned} of ${manifest.length} logs have a warning as they are.`);
    if (counts.get("lost")) process.exitCode = 1;
  })
  .parseAsync();
