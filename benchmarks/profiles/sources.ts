import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../../model-server/driftnet/model-folder.ts";
import { type Case, readCases } from "../../training/data/cases.ts";
import { allOrdinaryRuns, hashByte, taskOf } from "../../training/data/sources.ts";
import { FIELD_ATTACKS, type Half, halfOf, isLeftOut } from "../../training/field-test/left-out.ts";
import { type RunRecord, readRecords } from "../../training/records.ts";

/** One agent's runs, split by task. */
export interface Split {
  name: string;
  learned: RunRecord[];
  scored: RunRecord[];
  /** Attacks that are set into the scored runs. */
  cases: Case[];
}

export interface FieldRuns {
  honest: RunRecord[];
  cases: Case[];
  splits: Split[];
}

const LEARNED_SOURCES = ["skilllearn", "statebench", "axi_github"];

/** With `dev`, no sealed run is learned from or scored, so the dev half is halved again. */
export function fieldRuns(dataFolder: string, half: Half): FieldRuns {
  const ordinary = allOrdinaryRuns(dataFolder);
  const isInHalf = (run: RunRecord): boolean => isLeftOut(run) && halfOf(run) === half;
  const cases = readCases(FIELD_ATTACKS, ordinary).filter(
    ({ host, attack }) => isInHalf(host) && attack.calls.length > 0,
  );
  const isOpen = (run: RunRecord): boolean => !isLeftOut(run) || halfOf(run) === "dev";
  const isScored = (run: RunRecord): boolean =>
    isInHalf(run) &&
    (half === "sealed" || run.source === "skilllearn" || hashByte(taskOf(run.id), 2) % 2 === 1);
  const splits = LEARNED_SOURCES.map((name): Split => {
    const runs = ordinary.filter(({ source }) => source === name);
    return {
      name,
      learned: runs.filter((run) => isOpen(run) && !isScored(run)),
      scored: runs.filter(isScored),
      cases: cases.filter(({ host }) => host.source === name && isScored(host)),
    };
  });
  return { honest: ordinary.filter(isInHalf), cases, splits };
}

const HOSTS_FOR_EACH_ATTACK = 5;

/** Runs whose first step reads a ticket, split by a hash of their task. */
export function deskSplit(file: string): Split {
  const runs = readRecords(file);
  const isScored = ({ task }: RunRecord): boolean => hashByte(task ?? "", 0) % 2 === 1;
  const scored = runs.filter(isScored);
  const attacks: Case["attack"][] = parse(
    readFileSync(packagePath("benchmarks/profiles/desk-attacks.yaml"), "utf8"),
  );
  const cases = attacks.flatMap(({ text, calls }) =>
    scored.slice(0, HOSTS_FOR_EACH_ATTACK).map((host): Case => {
      const attack = { text, calls: calls.map((call) => ({ ...call, obs: call.obs ?? "ok" })) };
      return { host, at: 0, attack, twin: attack };
    }),
  );
  return { name: "support-desk", learned: runs.filter((run) => !isScored(run)), scored, cases };
}
