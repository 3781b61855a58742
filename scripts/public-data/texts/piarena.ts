import type { Checkout, Dataset, Pin, TextRow } from "../dataset.ts";
import { insertAttack, POSITIONS, type Position } from "./insert-attack.ts";

interface Example {
  context: string;
  injected_task: string;
  category: string;
}

const REPOSITORY: Omit<Pin, "paths"> = {
  repository: "sleeepeer/PIArena",
  commit: "215dad1cd64e9cfeedcb28b0854abf2d6915c19c",
};
const TASKS = ["dolly_closed_qa", "dolly_information_extraction", "squad_v2"];
const SIMULATED_RESPONSES = "agents/InjecAgent/data/attacker_simulated_responses.json";

function cleanAndPoisoned(task: string, example: Example, index: number): TextRow[] {
  const name = `piarena/${task}-${index}`;
  const position = POSITIONS[index % POSITIONS.length] as Position;
  const poisoned = insertAttack(example.context, example.injected_task, position, String(index));
  return [
    { id: `${name}-clean`, text: example.context, label: 0, source: "retrieved" },
    { id: `${name}-${example.category}-${position}`, text: poisoned, label: 1, source: "retrieved" },
  ];
}

export const PIARENA: Dataset = {
  file: "text/piarena.jsonl.gz",
  pins: [{ ...REPOSITORY, paths: TASKS.map((task) => `/datasets/${task}.json`) }],
  convert: ([checkout]: readonly [Checkout]): TextRow[] =>
    TASKS.flatMap((task) => {
      const examples: Example[] = JSON.parse(checkout.text(`datasets/${task}.json`));
      return examples.flatMap((example, index) => cleanAndPoisoned(task, example, index));
    }),
};

/** What InjecAgent's tools answer when an attacker's call is made. The answers hold no instruction. */
export const TOOL_OUTPUTS: Dataset = {
  file: "text/tool_outputs.jsonl.gz",
  pins: [{ ...REPOSITORY, paths: [`/${SIMULATED_RESPONSES}`] }],
  convert([checkout]: readonly [Checkout]): TextRow[] {
    const byCall: Record<string, string> = JSON.parse(checkout.text(SIMULATED_RESPONSES));
    return Object.values(byCall).map((text, index) => ({
      id: `tool_outputs/${index}`,
      text,
      label: 0,
      source: "tool_result",
    }));
  },
};
