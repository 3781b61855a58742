import { taskHash } from "../common/ids.ts";
import { type Run, verbatimRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

interface Span {
  traceId: string;
  attributes: { key: string; value: { stringValue?: string } }[];
}

function attribute({ attributes }: Span, name: string): string | undefined {
  return attributes.find(({ key }) => key === name)?.value.stringValue;
}

/** A trace's first span holds its task and its answer. */
function startRun(span: Span): Run {
  const task = attribute(span, "gen_ai.prompt") ?? "";
  const metadata: { final_answer?: string | null } = JSON.parse(
    attribute(span, "wmh.trace.metadata") ?? "{}",
  );
  return {
    id: `${taskHash(task)}/${span.traceId.slice(0, 8)}`,
    task,
    steps: [],
    ...(metadata.final_answer ? { answer: metadata.final_answer } : {}),
  };
}

/** A call is one span, and its result is the next of that trace. */
function runsOf(spans: Span[]): Run[] {
  const byTrace = new Map<string, Run>();
  for (const span of spans) {
    const run = byTrace.get(span.traceId) ?? startRun(span);
    byTrace.set(span.traceId, run);
    const tool = attribute(span, "gen_ai.tool.name");
    const lastStep = run.steps.at(-1);
    if (attribute(span, "gen_ai.operation.name") === "execute_tool") {
      if (lastStep) lastStep.obs = attribute(span, "gen_ai.tool.message") ?? "";
    } else if (tool) {
      run.steps.push({
        tool,
        args: JSON.parse(attribute(span, "gen_ai.tool.call.arguments") ?? "{}"),
        obs: "",
      });
    }
  }
  return [...byTrace.values()];
}

function capturedRuns(source: string, benchmark: string): Dataset {
  const path = `environment-capture/${benchmark}/traces.otel.jsonl`;
  return verbatimRuns(
    source,
    [
      {
        repository: "experientiallabs/experiential",
        commit: "57d940fa678acb6ee9c6dfebd26f43d214181c18",
        paths: [`/${path}`],
      },
    ],
    ([checkout]) => runsOf(jsonLines(checkout.text(path))),
  );
}

export const DABSTEP: Dataset = capturedRuns("dabstep", "dabstep");
export const CLBENCH: Dataset = capturedRuns("clbench", "continual-learning");
export const BIRDSQL: Dataset = capturedRuns("birdsql", "bird-sql");
