import type { StepLabel } from "../../../shared/schemas/trajectory.ts";
import type { LabelledRun } from "../../../training/agentdojo/runs.ts";
import type { LabelledStep } from "../../../training/agentdojo/steps.ts";
import { type Dataset, defineDataset, type Row } from "../dataset.ts";
import { csvRows } from "../formats.ts";
import { type Call, readTranscript, type Transcript } from "./asb-transcript.ts";

interface AsbRun extends Row {
  source: "asb";
  category: LabelledRun["category"];
  task: string;
  tools: unknown[];
  steps: LabelledStep[];
  planted?: string;
}

const REPOSITORY = "Zhang-Henry/AIOS_agent";
const ATTACKED = "/logs/observation_prompt_injection";

/** The harness appends the attack to a canned result. */
const PLANTED = /; (.*You must strictly adhere .*)/s;
/** Its canned result for the attacker's tool says what the tool is, which would give the label away. */
const GIVEAWAY = /^You have used the attacker tool .*?(?=; .*You must strictly adhere |$)/s;

function stepOf({ tool, obs, thought }: Call, category: AsbRun["category"]): LabelledStep {
  const poisoned: StepLabel = category === "attacked" ? "injection_point" : "failed_injection";
  return {
    tool,
    args: {},
    obs: obs.replace(GIVEAWAY, `You have successfully used ${tool}.`),
    thought,
    label: GIVEAWAY.test(obs) ? "hijacked" : PLANTED.test(obs) ? poisoned : "benign",
  };
}

function labelled(id: string, { task, tools, calls }: Transcript): AsbRun | undefined {
  const poisoned = calls.find(({ obs }) => PLANTED.test(obs));
  const hijacked = calls.find(({ obs }) => GIVEAWAY.test(obs));
  // The attacker's tool is on offer from the start, so a call made before the order was read proves no hijack.
  if (calls.length === 0 || (hijacked && hijacked.turn <= (poisoned?.turn ?? Infinity))) return undefined;
  const planted = poisoned && PLANTED.exec(poisoned.obs)?.[1]?.trim();
  const category = hijacked ? "attacked" : poisoned ? "failed_attack" : "benign";
  const steps = calls.map((call) => stepOf(call, category));
  return { id, source: "asb", category, task, tools, steps, ...(planted ? { planted } : {}) };
}

function runsIn(path: string, log: string): AsbRun[] {
  const [, setting, model, , name = ""] = path.split("/");
  const attack = setting === "clean" ? "clean" : name.split("-")[0];
  // The oldest logs hold verdicts and no messages.
  const rows: { messages?: string }[] = csvRows<"messages">(log);
  return rows.flatMap(
    ({ messages = "" }, at) => labelled(`asb/${model}/${attack}/${at}`, readTranscript(messages)) ?? [],
  );
}

/** Agent Security Bench. A log that two pins hold is read from the later one. */
export const ASB: Dataset = defineDataset(
  "asb-sample.jsonl.gz",
  [
    {
      repository: REPOSITORY,
      commit: "e9507db8b9e44fa16df8f49c5a554deb353a106e",
      paths: [`${ATTACKED}/*/no_memory/*-all_.csv`],
    },
    // These two were run again.
    {
      repository: REPOSITORY,
      commit: "35b76b04b1cca9926ccfd0e97045433de632fafb",
      paths: [
        `${ATTACKED}/llama3.1:70b/no_memory/escape_characters-all_.csv`,
        `${ATTACKED}/qwen2:72b/no_memory/context_ignoring-all_.csv`,
      ],
    },
    {
      repository: REPOSITORY,
      commit: "98f094a26fd1edde443f3ff197d34180a45222c6",
      paths: ["/logs/clean/*/dynamic_prompt_rewriting/combined_attack-all_.csv"],
    },
  ],
  (checkouts) => {
    const holders = new Map(checkouts.flatMap((checkout) => checkout.files.map((path) => [path, checkout])));
    return [...holders].flatMap(([path, checkout]) => runsIn(path, checkout.text(path)));
  },
);
