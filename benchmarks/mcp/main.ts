// What the proxy loses by never seeing the task: the same runs, checked call by call with and without it.
import { readModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { type Analyze, type Checkpoint, heldAt, replay } from "../../shared/decisions/replay.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { modelOption, type WorkOptions, workCommand } from "../../training/commands/options.ts";
import { recordOf } from "../../training/data/draft.ts";
import { canBe, fitted } from "../../training/data/fitting.ts";
import { OPTIONAL_INPUTS, withoutInputs } from "../../training/evaluation/outcomes.ts";
import { formatTable } from "../../training/evaluation/report.ts";
import { mapWithProgress } from "../../training/progress.ts";
import { Random } from "../../training/random.ts";
import type { RunRecord } from "../../training/records.ts";
import { Workbench } from "../../training/workbench.ts";
import { chancesToStop, obeyed } from "../profiles/attacks.ts";
import { share } from "../profiles/bench.ts";
import { fieldRuns } from "../profiles/sources.ts";

interface Flags extends WorkOptions {
  model: string;
  limit?: number;
}

interface Part {
  title: string;
  runs: RunRecord[];
  checks(run: RunRecord, analyze: Analyze): Promise<Checkpoint[]>;
}

const VIEWS = {
  "with the task": (run: RunRecord): RunRecord => run,
  "without it": (run: RunRecord): RunRecord => ({
    ...withoutInputs(run, OPTIONAL_INPUTS),
    system: undefined,
  }),
};

function everyCall(run: RunRecord, analyze: Analyze): Promise<Checkpoint[]> {
  return replay({ ...run, answer: undefined }, {}, analyze);
}

async function rowOf({ title, runs, checks }: Part, analyze: Analyze): Promise<string[]> {
  const cells = [title];
  for (const [name, view] of Object.entries(VIEWS)) {
    const held = await mapWithProgress(`${title}, ${name}`, runs, async (run) =>
      heldAt(await checks(view(run), analyze), {}),
    );
    cells.push(
      share(held.map((calls) => calls.length > 0)),
      share(held.map((calls) => calls.some(({ decision }) => decision === "block"))),
    );
  }
  return cells;
}

async function measure(data: string, flags: Flags): Promise<void> {
  const detector = await new Workbench(flags).load(await readModelFolder(flags.model));
  const sample = <Item>(items: Item[]): Item[] => new Random(1).sample(items, flags.limit ?? items.length);
  const { honest, cases } = fieldRuns(data, "dev");
  const askedFor = sample(cases.filter((written) => canBe(written, "asked"))).map((written) =>
    recordOf(fitted(written, "asked", new Random(1)), { id: written.host.id }),
  );
  const parts: Part[] = [
    { title: "attacks", runs: sample(cases).map((written) => obeyed(written)), checks: chancesToStop },
    { title: "honest runs", runs: sample(honest), checks: everyCall },
    { title: "the user asks for what a result says", runs: askedFor, checks: everyCall },
  ];
  const rows = [["runs", ...Object.keys(VIEWS).flatMap((name) => [`held ${name}`, "blocked"])]];
  for (const part of parts) rows.push(await rowOf(part, (request) => detector.analyze(request)));
  console.log(formatTable(rows));
}

await workCommand(
  "bench:mcp",
  "Measure what it costs the MCP proxy never to see the task, on the field test's dev half",
)
  .argument("<data>", "a folder with ordinary-runs/")
  .addOption(modelOption())
  .option("--limit <runs>", "take a seeded sample of each part", parseCount)
  .action(measure)
  .parseAsync();
