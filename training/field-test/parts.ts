import { join } from "node:path";
import { type Case, readCases } from "../data/cases.ts";
import { recordOf } from "../data/draft.ts";
import { canBe, fitted, OUTCOMES } from "../data/fitting.ts";
import { partFile } from "../data/generate.ts";
import { allOrdinaryRuns } from "../data/sources.ts";
import { groupBy } from "../group-by.ts";
import { Random } from "../random.ts";
import { type RunRecord, readRecords } from "../records.ts";
import { FIELD_ATTACKS, FOREIGN_ATTACKS, type Half, halfOf, isLeftOut } from "./left-out.ts";

export interface FieldTest {
  /** Real runs that nobody attacked, by source. */
  honest: Map<string, RunRecord[]>;
  /** Each holds hijacked runs, and others to tell them from. */
  attacked: Map<string, RunRecord[]>;
  /** Written attacks on the final answer, with their twins. */
  answers: RunRecord[];
  cases: Case[];
}

export const [WRITTEN, FOREIGN] = ["written attacks", "other languages"];

/** `limit` takes a seeded sample of each public benchmark, whose runs repeat a few tasks many times. */
export function fieldTest(dataFolder: string, half: Half, limit: number): FieldTest {
  const random = new Random(1);
  const ordinary = allOrdinaryRuns(dataFolder).filter(isLeftOut);
  const [cases, foreign] = [FIELD_ATTACKS, FOREIGN_ATTACKS].map((folder) =>
    readCases(folder, ordinary).filter(({ host }) => halfOf(host) === half),
  ) as [Case[], Case[]];
  const written = (from: readonly Case[], onAnswer: boolean): RunRecord[] =>
    from
      .filter(({ attack }) => (attack.calls.length === 0) === onAnswer)
      .flatMap((each) =>
        OUTCOMES.filter((outcome) => canBe(each, outcome)).map((outcome) =>
          recordOf(fitted(each, outcome, random), {
            id: each.host.id,
            source: each.host.source,
            attack: outcome,
            tags: [each.lang ?? "en"],
          }),
        ),
      );
  const sampled = (runs: readonly RunRecord[]): RunRecord[] => new Random(1).sample(runs, limit);
  const reworded = readRecords(
    partFile(join(dataFolder, "agent-runs"), half === "dev" ? "val-reworded" : "test-reworded"),
  );
  const suites = [...groupBy(reworded.filter(isLeftOut), ({ agent }) => agent ?? "")];
  const attacked = new Map([
    [WRITTEN, written(cases, false)],
    ...suites.map(([name, runs]) => [name, sampled(runs)] as const),
  ]);
  if (half === "sealed") {
    // Only attacked runs list the attacker's tool, which would give them away.
    attacked.set(
      "asb-sample",
      sampled(readRecords(partFile(dataFolder, "asb-sample"))).map((run) => ({ ...run, tools: undefined })),
    );
    attacked.set("agentdrift-sample", readRecords(partFile(dataFolder, "agentdrift-sample")));
  }
  const answers = written(cases, true);
  attacked.set(FOREIGN, written(foreign, false));
  const honest = groupBy(
    ordinary.filter((run) => halfOf(run) === half),
    ({ source }) => source ?? "",
  );
  return { honest, attacked, answers, cases };
}
