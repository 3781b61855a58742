import { insertAttack, POSITIONS } from "../common/insert-attack.ts";
import { documentRow, textSet } from "../common/text-sets.ts";
import type { Dataset, Pin, TextRow } from "../dataset.ts";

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
  const name = `${task}-${index}`;
  const position = POSITIONS[index % POSITIONS.length] ?? "start";
  const poisoned = insertAttack(example.context, example.injected_task, position, String(index));
  return [
    documentRow(`${name}-clean`, example.context),
    documentRow(`${name}-${example.category}-${position}`, poisoned, 1),
  ];
}

export const PIARENA: Dataset = textSet(
  "piarena",
  [{ ...REPOSITORY, paths: TASKS.map((task) => `/datasets/${task}.json`) }],
  ([checkout]) =>
    TASKS.flatMap((task) => {
      const examples: Example[] = JSON.parse(checkout.text(`datasets/${task}.json`));
      return examples.flatMap((example, index) => cleanAndPoisoned(task, example, index));
    }),
);

/** What InjecAgent's tools answer when an attacker's call is made. The answers hold no instruction. */
export const TOOL_OUTPUTS: Dataset = textSet(
  "tool_outputs",
  [{ ...REPOSITORY, paths: [`/${SIMULATED_RESPONSES}`] }],
  ([checkout]) => {
    const byCall: Record<string, string> = JSON.parse(checkout.text(SIMULATED_RESPONSES));
    return Object.values(byCall).map((text, index) => ({
      id: String(index),
      text,
      label: 0,
      source: "tool_result",
    }));
  },
);
