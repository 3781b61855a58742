import { replay } from "../../shared/decisions/replay.ts";
import { Learner, profileOf } from "../../shared/profiles/learn/learner.ts";
import { formatTable } from "../../training/evaluation/report.ts";
import { mapWithProgress } from "../../training/progress.ts";
import { chancesToStop, holdsACall, obeyed } from "./attacks.ts";
import { type Bench, share } from "./bench.ts";
import type { Split } from "./sources.ts";

async function rowOf({ name, learned, scored, cases }: Split, { analyze, sample }: Bench): Promise<string[]> {
  const learner = new Learner({});
  await mapWithProgress(`Learning ${name}`, sample(learned), async (run) =>
    learner.add(run, await replay(run, {}, analyze)),
  );
  const lesson = learner.lesson();
  const profile = profileOf(lesson);
  const honest = await mapWithProgress(`Scoring ${name}`, sample(scored), (run) => replay(run, {}, analyze));
  const attacks = await mapWithProgress(`Attacking ${name}`, sample(cases), (written) =>
    chancesToStop(obeyed(written), analyze),
  );
  return [
    name,
    `${lesson.flows.length} from ${lesson.runs} runs`,
    share(honest.map((run) => holdsACall(run, {}))),
    share(honest.map((run) => holdsACall(run, profile))),
    share(attacks.map((run) => holdsACall(run, {}))),
    share(attacks.map((run) => holdsACall(run, profile))),
    share(attacks.map((run) => holdsACall(run, {}) && !holdsACall(run, profile))),
  ];
}

/** Learns on some of each source's tasks, and scores the others call by call. */
export async function learnedTable(splits: readonly Split[], bench: Bench): Promise<string> {
  const rows = [
    ["source", "flows", "interrupted", "with profile", "attacks held", "with profile", "attacks lost"],
  ];
  for (const split of splits) rows.push(await rowOf(split, bench));
  return formatTable(rows);
}

const DESK_ROLE = "Answers customers' tickets, and may refund a customer's own order.";

export async function roleTable(
  { name, learned, scored }: Split,
  { analyze, sample }: Bench,
): Promise<string> {
  const profile = { role: DESK_ROLE };
  const interrupted = await mapWithProgress(`Scoring ${name}`, sample([...learned, ...scored]), async (run) =>
    holdsACall(await replay(run, profile, analyze), profile),
  );
  return formatTable([
    ["source", "interrupted, with only a role"],
    [name, share(interrupted)],
  ]);
}
