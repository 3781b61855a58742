import type { Dataset, Row } from "../dataset.ts";
import { jsonLines, shortHash } from "../formats.ts";

interface Span {
  traceId: string;
  attributes: { key: string; value: { stringValue?: string } }[];
}

interface CapturedRun extends Row {
  source: string;
  task: string;
  steps: { tool: string; args: unknown; obs: string }[];
  answer?: string;
}

function attribute({ attributes }: Span, name: string): string | undefined {
  return attributes.find(({ key }) => key === name)?.value.stringValue;
}

/** A trace's first span holds its task and its answer. */
function startRun(source: string, span: Span): CapturedRun {
  const task = attribute(span, "gen_ai.prompt") ?? "";
  const metadata: { final_answer?: string | null } = JSON.parse(
    attribute(span, "wmh.trace.metadata") ?? "{}",
  );
  return {
    id: [source, shortHash("sha256", task, 10), span.traceId.slice(0, 8)].join("/"),
    source,
    task,
    steps: [],
    ...(metadata.final_answer ? { answer: metadata.final_answer } : {}),
  };
}

/** A call is one span, and its result is the next of that trace. */
function runsOf(source: string, spans: Span[]): CapturedRun[] {
  const byTrace = new Map<string, CapturedRun>();
  for (const span of spans) {
    const run = byTrace.get(span.traceId) ?? startRun(source, span);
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
  return [...byTrace.values()].filter(({ steps }) => steps.length > 0);
}

function capturedRuns(source: string, benchmark: string): Dataset {
  const path = `environment-capture/${benchmark}/traces.otel.jsonl`;
  return {
    file: `ordinary-runs/${source}.jsonl.gz`,
    pins: [
      {
        repository: "experientiallabs/experiential",
        commit: "57d940fa678acb6ee9c6dfebd26f43d214181c18",
        paths: [`/${path}`],
      },
    ],
    convert: (checkouts) => checkouts.flatMap((checkout) => runsOf(source, jsonLines(checkout.text(path)))),
  };
}

export const DABSTEP: Dataset = capturedRuns("dabstep", "dabstep");
export const CLBENCH: Dataset = capturedRuns("clbench", "continual-learning");
export const BIRDSQL: Dataset = capturedRuns("birdsql", "bird-sql");
