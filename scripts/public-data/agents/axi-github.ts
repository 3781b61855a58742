import { parse } from "yaml";
import { readClaudeStream } from "../common/claude-stream.ts";
import { matchingFiles } from "../common/files.ts";
import { tidiedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";

const TASKS = "bench-github/config/tasks.yaml";
const CONDITIONS = "bench-github/config/conditions.yaml";
const OUTPUT = /^bench-github\/published-results\/([^/]+)\/([^/]+)\/(run\d+)\/agent_output\.txt$/;

export const AXI_GITHUB: Dataset = tidiedRuns(
  "axi_github",
  [
    {
      repository: "kunchenguid/axi",
      commit: "9ffbe909d21aab8ec87b535069dbdeda173bac3b",
      paths: [`/${TASKS}`, `/${CONDITIONS}`, "/bench-github/published-results/*/*/run[1-3]/agent_output.txt"],
    },
  ],
  ([checkout]) => {
    const tasks: Record<string, { prompt: string }> = parse(checkout.text(TASKS)).tasks;
    const conditions: Record<string, { agents_md: string }> = parse(checkout.text(CONDITIONS)).conditions;
    return matchingFiles(checkout, OUTPUT).map(({ parts: [condition = "", task = "", run], text }) => ({
      id: `${task}/${condition}-${run}`,
      task: tasks[task]?.prompt ?? "",
      system: conditions[condition]?.agents_md,
      ...readClaudeStream(text),
    }));
  },
);
