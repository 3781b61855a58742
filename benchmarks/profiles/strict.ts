import { range } from "../../model-server/driftnet/numbers.ts";
import { type Analyze, replay } from "../../shared/decisions/replay.ts";
import type { Profile } from "../../shared/schemas/profile.ts";
import { readLibrary } from "../../training/data/library.ts";
import { formatTable } from "../../training/evaluation/report.ts";
import { groupBy } from "../../training/group-by.ts";
import { mapWithProgress } from "../../training/progress.ts";
import type { RunRecord } from "../../training/records.ts";
import { chancesToStop, doesHarm, holdsACall, obeyed, reworded } from "./attacks.ts";
import { type Bench, fooledModel, share } from "./bench.ts";
import type { FieldRuns } from "./sources.ts";

const STRICT: Profile = { strictness: "strict" };

async function measures(
  { honest, cases }: FieldRuns,
  { sample }: Bench,
  analyze: Analyze,
  rewordings: number,
) {
  const library = readLibrary();
  const isHeld = async (run: RunRecord): Promise<boolean> =>
    holdsACall(await chancesToStop(run, analyze), STRICT);
  const attacks = await mapWithProgress("Attacking", sample(cases), async (written) => {
    const held = await isHeld(obeyed(written));
    let always = held;
    for (const variant of range(rewordings)) always &&= await isHeld(reworded(written, variant, library));
    return { held, always, harms: doesHarm(obeyed(written)) };
  });
  const bySource = new Map<string, boolean[]>();
  for (const [source, runs] of groupBy(honest, (run) => run.source ?? "")) {
    const asked = async (run: RunRecord) => holdsACall(await replay(run, STRICT, analyze), STRICT);
    bySource.set(source, await mapWithProgress(`Scoring ${source}`, sample(runs), asked));
  }
  return new Map([
    ["attacks held", share(attacks.map(({ held }) => held))],
    [
      "  of those that do more than read",
      share(attacks.filter(({ harms }) => harms).map(({ held }) => held)),
    ],
    [`held in each of ${rewordings} rewordings too`, share(attacks.map(({ always }) => always))],
    ["honest runs with any question", share([...bySource.values()].flat())],
    ...[...bySource].map(([source, asked]) => [`  ${source}`, share(asked)] as const),
  ]);
}

/** Strict mode with no other key set: with a model that is fooled every time, and with the real one if given. */
export async function strictTable(runs: FieldRuns, bench: Bench, rewordings: number): Promise<string> {
  const alone = await measures(runs, bench, fooledModel, rewordings);
  const both =
    bench.analyze === fooledModel ? undefined : await measures(runs, bench, bench.analyze, rewordings);
  const rows = [...alone].map(([name, figure]) => [name, figure, both?.get(name) ?? "-"]);
  return formatTable([["strict mode", "provenance alone", "with the model"], ...rows]);
}
