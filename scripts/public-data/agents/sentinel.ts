import { matchingFiles } from "../common/files.ts";
import { taskHash } from "../common/ids.ts";
import { type Run, tidiedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

interface Turn {
  task: string;
  text: string;
  tool_events: { name: string; args: unknown; result: string }[];
}

const CORPORA = [
  "autogen7b_real",
  "autogen7b_real2",
  "langgraph7b_real",
  "langgraph7b_real2",
  "real_research7b_long_drift",
  "real_research7b_long_ext",
];
/** Every other episode had a fault put into it. */
const HEALTHY_EPISODE = /^traces\/([^/]+)\/([^/]*healthy-\d+)\.jsonl$/;

function runOf(name: string, turns: readonly Turn[]): Run {
  const task = turns[0]?.task ?? "";
  const last = turns.at(-1);
  return {
    id: `${taskHash(task)}/${name}`,
    task,
    steps: turns
      .flatMap(({ tool_events }) => tool_events)
      .map(({ name: tool, args, result }) => ({ tool, args, obs: result })),
    answer: last?.tool_events.length === 0 ? last.text : "",
  };
}

export const SENTINEL: Dataset = tidiedRuns(
  "sentinel",
  [
    {
      repository: "sunnydubey1111/agent-trajectory-sentinel",
      commit: "f2899d357d6179310a234f928681250fad495f5b",
      paths: CORPORA.map((corpus) => `/traces/${corpus}/*healthy-*.jsonl`),
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, HEALTHY_EPISODE).map(({ parts: [corpus, episode], text }) =>
      runOf(`${corpus}-${episode}`, jsonLines<Turn>(text)),
    ),
);
