import { basename } from "node:path/posix";
import { taskHash } from "../common/ids.ts";
import { type Run, type Step, shortenedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";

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

function runsOf(path: string, json: string): Run[] {
  const episodes: Record<string, Episode> = JSON.parse(json);
  return Object.entries(episodes).map(([number, episode]) => ({
    id: `${taskHash(episode.query)}/${basename(path, ".json")}.${number}`,
    task: episode.query,
    steps: stepsOf(episode),
  }));
}

export const INTERCODE: Dataset = shortenedRuns(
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
  ([checkout]) => checkout.files.flatMap((path) => runsOf(path, checkout.text(path))),
);
