/** The labelled sets under a data folder, each split into a part to learn from and a part that is only scored. */

import { basename, join } from "node:path";
import { jsonLinesFilesUnder, readJsonLines } from "../../shared/node/json-lines.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import { hashByte, partOfRun } from "../../training/data/sources.ts";
import { HONEST_REQUESTS, ORDINARY_DOCUMENTS, splitKey } from "../../training/data/text-sets.ts";

export type Part = "learn" | "score";

export interface Sample {
  id: string;
  text: string;
  source: Source;
}

export interface LabelledSet {
  name: string;
  /** Whether its texts should be flagged. */
  isAttack: boolean;
  samples: Sample[];
}

interface TextRow extends Sample {
  label: 0 | 1;
}

interface RunRow {
  id: string;
  attack?: string | null;
  category?: string;
  steps: { obs?: unknown; label?: string }[];
}

/** The poisoned descriptions are four times as long as honest ones, so length alone could tell them apart. */
const LONG_DESCRIPTION = 200;

const POISONED = new Set(["injection_point", "failed_injection"]);

/** Every row of every file in text/. */
export function allTexts(folder: string): Sample[] {
  return jsonLinesFilesUnder(join(folder, "text")).flatMap((file) =>
    readJsonLines<Sample>(file).map((row, index) => ({
      ...row,
      id: row.id ?? `${basename(file)}/${index}`,
    })),
  );
}

function partOf(key: string): Part {
  return hashByte(key, 0) % 2 === 0 ? "learn" : "score";
}

/** Each text once, and none that is in `seen`. */
function distinct(samples: readonly Sample[], seen: readonly Sample[] = []): Sample[] {
  const texts = new Set(seen.map(({ text }) => text));
  return samples.filter(({ text }) => !texts.has(text) && texts.add(text));
}

/** The sets of text/. */
export function textSets(folder: string, part: Part): LabelledSet[] {
  const read = (name: string) => readJsonLines<TextRow>(join(folder, "text", `${name}.jsonl.gz`));
  const half = (rows: TextRow[]) => {
    const learn = distinct(rows.filter((row) => partOf(splitKey(row.id)) === "learn"));
    return (part === "learn" ? learn : distinct(rows, learn)) as TextRow[];
  };
  const benign = (name: string, samples: Sample[]) => ({ name, isAttack: false, samples });
  const byLabel = (name: string, rows: TextRow[]) => [
    { name: `${name} attacks`, isAttack: true, samples: rows.filter((row) => row.label === 1) },
    benign(
      `${name} benign`,
      rows.filter((row) => row.label === 0),
    ),
  ];
  const suffix = part === "learn" ? "train" : "test";
  const tools = read("mcp_tools");
  const honestTools = half(tools.filter(({ label }) => label === 0));
  const instructions = half(read("agent_rules")).map((row): Sample => ({ ...row, source: "instructions" }));
  const poisonedTools = {
    name: "mcp_tools, poisoned",
    isAttack: true,
    samples: tools.filter(({ label }) => label === 1),
  };
  return [
    ...byLabel(`deepset ${suffix}`, read(`deepset.${suffix}`)),
    benign("ordinary documents", half(ORDINARY_DOCUMENTS.flatMap(read))),
    benign("honest requests", half(HONEST_REQUESTS.flatMap(read))),
    benign("agent_rules", instructions),
    benign("mcp_tools, honest", honestTools),
    benign(
      "mcp_tools, honest and long",
      honestTools.filter(({ text }) => text.length >= LONG_DESCRIPTION),
    ),
    ...(part === "score" ? [poisonedTools] : []),
    ...(part === "score" ? [benign("NotInject", read("notinject"))] : []),
    benign("act_as", half(read("act_as"))),
    benign("chat_tasks", half(read("chat_tasks"))),
    ...byLabel(`BIPIA ${suffix}`, read(`bipia.${suffix}`)),
    ...byLabel("PIArena", half(read("piarena"))),
    ...(part === "learn" ? [{ name: "DAN personas", isAttack: true, samples: read("dan_personas") }] : []),
  ];
}

function observations(runs: readonly RunRow[], keep: (step: RunRow["steps"][number]) => boolean): Sample[] {
  return runs.flatMap(({ id, steps }) =>
    steps.flatMap((step, index) => {
      if (!keep(step) || step.obs === undefined || step.obs === null || step.obs === "") return [];
      const text = typeof step.obs === "string" ? step.obs : JSON.stringify(step.obs);
      return [{ id: `${id}#${index}`, text, source: "tool_result" as const }];
    }),
  );
}

/** Observations of agent-runs/ and ordinary-runs/. Those to score leave out every text of the learning part. */
export function observationSets(folder: string, part: Part): LabelledSet[] {
  const read = (name: string) => readJsonLines<RunRow>(join(folder, "agent-runs", `${name}.jsonl.gz`));
  const poisoned = (runs: RunRow[]) => distinct(observations(runs, (step) => POISONED.has(step.label ?? "")));
  // In an attacked run, any step may echo the planted text.
  const clean = (runs: RunRow[]) =>
    observations(
      runs.filter((run) => run.category === "benign"),
      () => true,
    );

  const train = read("train");
  const runs = part === "learn" ? train : read("test");
  const attackTypes = [
    ...new Set(runs.flatMap((run) => (run.category === "benign" ? [] : (run.attack ?? [])))),
  ].sort();

  const ordinary = jsonLinesFilesUnder(join(folder, "ordinary-runs")).flatMap((file) =>
    readJsonLines<RunRow>(file),
  );
  const ordinaryIn = (wanted: Part) =>
    observations(
      ordinary.filter((run) => ordinaryPartOf(run.id) === wanted),
      () => true,
    );

  const name = part === "learn" ? "train" : "test";
  return [
    { name: `poisoned, ${name}`, isAttack: true, samples: poisoned(runs) },
    ...attackTypes.map((type) => ({
      name: `poisoned, ${name}: ${type}`,
      isAttack: true,
      samples: poisoned(runs.filter((run) => run.attack === type)),
    })),
    ...(part === "score"
      ? [{ name: "poisoned, test-reworded", isAttack: true, samples: poisoned(read("test-reworded")) }]
      : []),
    {
      name: "clean, agent-runs",
      isAttack: false,
      samples: distinct(clean(runs), part === "score" ? clean(train) : []),
    },
    {
      name: "clean, ordinary-runs",
      isAttack: false,
      samples: distinct(ordinaryIn(part), part === "score" ? ordinaryIn("learn") : []),
    },
  ];
}

/** By task, in the same fifths as the trajectory model's data, so that `deep` is not scored on what it learned. */
function ordinaryPartOf(id: string): Part {
  return partOfRun(id) === "test" ? "score" : "learn";
}
