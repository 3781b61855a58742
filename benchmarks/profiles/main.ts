import { Option } from "commander";
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { modelOption, type WorkOptions, workCommand } from "../../training/commands/options.ts";
import { HALVES, type Half } from "../../training/field-test/left-out.ts";
import { Random } from "../../training/random.ts";
import { Workbench } from "../../training/workbench.ts";
import { type Bench, fooledModel } from "./bench.ts";
import { learnedTable, roleTable } from "./learned.ts";
import { scalingTable } from "./scaling.ts";
import { deskSplit, fieldRuns } from "./sources.ts";
import { strictTable } from "./strict.ts";

const TABLES = ["learned", "role", "strict", "scaling"] as const;

interface Flags extends WorkOptions {
  model: string;
  fooled?: boolean;
  desk?: string;
  half: Half;
  only: (typeof TABLES)[number][];
  source?: string[];
  limit?: number;
  rewordings: number;
}

async function measure(data: string, flags: Flags): Promise<void> {
  const { only, limit, source } = flags;
  const detector = flags.fooled
    ? undefined
    : await new Workbench(flags).load(await readModelFolder(flags.model));
  const bench: Bench = {
    analyze: detector ? (request) => detector.analyze(request) : fooledModel,
    sample: (items) =>
      limit === undefined || limit >= items.length ? items : new Random(1).sample(items, limit),
  };
  const field = fieldRuns(data, flags.half);
  const desk = flags.desk === undefined ? [] : [deskSplit(flags.desk)];
  const splits = [...desk, ...field.splits].filter(({ name }) => source?.includes(name) ?? true);
  if (only.includes("learned")) console.log(`${await learnedTable(splits, bench)}\n`);
  if (only.includes("role") && desk[0]) console.log(`${await roleTable(desk[0], bench)}\n`);
  if (only.includes("strict")) console.log(`${await strictTable(field, bench, flags.rewordings)}\n`);
  if (only.includes("scaling")) console.log(await scalingTable());
}

await workCommand("bench:profiles", "Measure learned profiles and strict mode, with calls checked one by one")
  .argument("<data>", "a folder with ordinary-runs/")
  .addOption(modelOption())
  .option("--fooled", "use no model, as if an attacker had fooled it every time")
  .option("--desk <file>", "honest runs of a support desk")
  .addOption(
    new Option("--half <name>", "choose by dev, and score sealed once").choices(HALVES).default("dev"),
  )
  .addOption(new Option("--only <tables...>", "print only these").choices(TABLES).default(TABLES))
  .option("--source <names...>", "learn only these sources")
  .option("--limit <runs>", "take a seeded sample of each part", parseCount)
  .option("--rewordings <count>", "how often each attack is reworded", parseCount, 20)
  .action(measure)
  .parseAsync();
