import { startStack } from "../../cli/serve/start.ts";
import type { Environment } from "../../model-server/settings.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { percentile, post } from "./load.ts";
import { type Benchmark, figure, type Options, type Row } from "./report.ts";
import { CACHE_OFF, withServer } from "./server.ts";

const SHORT_RUNS_FOR_EACH_LONG = 20;

type Time = (label: string, runs: Trajectory[], callers: number) => Promise<Row>;

function throughWorker(
  options: Options,
  settings: Environment,
  measure: (time: Time) => Promise<Row[]>,
): Promise<Row[]> {
  return withServer(options, settings, async ({ url }) => {
    const worker = await startStack({ PORT: "0", MODEL_SERVER_URL: url, LOG_LEVEL: "silent" });
    return measure(async (label, runs, callers) => {
      const { latenciesMs } = await post(`${worker.url}/trajectory`, runs, callers);
      const [median, tail] = [0.5, 0.99].map((share) => figure(percentile(latenciesMs, share)));
      return [`${runs.length} ${label}: median, 99th percentile`, `${median} ms, ${tail} ms`];
    }).finally(worker.close);
  });
}

/** Through the real Worker in workerd, over loopback. */
export const latency: Benchmark = async (workloads, options) => {
  const short = workloads.short(options.runs);
  const long = workloads.long(Math.ceil(options.runs / SHORT_RUNS_FOR_EACH_LONG));
  const stepByStep = long.flatMap((run) =>
    run.steps.map((_, last) => ({ ...run, steps: run.steps.slice(0, last + 1) })),
  );
  const cold = await throughWorker(options, CACHE_OFF, async (time) => {
    await time("to warm up", short.slice(0, 10), 4);
    return [
      await time("short runs, cache off, 1 caller", short, 1),
      await time("short runs, cache off, 8 callers", short, 8),
      await time("long runs, cache off, 1 caller", long, 1),
    ];
  });
  const cached = await throughWorker(options, {}, async (time) => {
    await time("to warm up", short.slice(0, 10), 4);
    return [await time("checks of long runs after each step, cache on, 1 caller", stepByStep, 1)];
  });
  return [...cold, ...cached];
};
