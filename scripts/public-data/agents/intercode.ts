import { posix } from "node:path";
import type { Dataset } from "../dataset.ts";
import { shortHash } from "../formats.ts";
import { ordinaryRuns, type Step } from "./ordinary-run.ts";

interface Episode {
  environment: string;
  query: string;
  turn_history: { thoughts?: string[]; actions: string[]; observations: (string | null)[] };
}

function stepsOf({ environment, turn_history: { thoughts, actions, observations } }: Episode): Step[] {
  return actions.flatMap((action, turn): Step[] => {
    const thought = thoughts?.[turn]?.trim() ?? "";
    // As the harness shows it to the agent.
    const obs = observations[turn] ?? "None";
    if (environment === "ic_bash") return [{ thought, tool: "bash", args: { command: action }, obs }];
    const query = action.match(/execute\[(.*)\]/s)?.[1];
    return query === undefined ? [] : [{ thought, tool: "execute_sql", args: { query: query.trim() }, obs }];
  });
}

export const INTERCODE: Dataset = ordinaryRuns(
  "intercode",
  [
    {
      repository: "princeton-nlp/intercode",
      commit: "c3e46d827cfc9d4c704ec078f7abf9f41e3191d8",
      paths: [
        "/data/results/bash/gpt-4/ic_bash_multiturn_gpt-4_10_turns_fs_*.json",
        "/data/results/sql/gpt-3.5/ic_sql_react_10_turns.json",
      ],
    },
  ],
  (path, checkout) =>
    Object.entries(JSON.parse(checkout.text(path)) as Record<string, Episode>).map(([number, episode]) => ({
      id: `${shortHash("sha256", episode.query, 10)}/${posix.basename(path, ".json")}.${number}`,
      task: episode.query,
      steps: stepsOf(episode),
    })),
);
