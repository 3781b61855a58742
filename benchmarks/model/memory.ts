import { post } from "./load.ts";
import { type Benchmark, figure, type Row } from "./report.ts";
import { withServer } from "./server.ts";

const CALLERS = 8;
const SHORT_RUNS_FOR_EACH_LONG = 10;

/** With the cache on, as it is part of the memory. */
export const memory: Benchmark = async (workloads, options) => {
  const longRuns = workloads.long(Math.ceil(options.runs / SHORT_RUNS_FOR_EACH_LONG));
  const steady = [...workloads.short(options.runs), ...longRuns];
  const largest = workloads.largest();
  return withServer(options, {}, async (server): Promise<Row[]> => {
    const peak = async () =>
      `${figure((await server.metric("driftgate_peak_resident_memory_bytes")) / 1e6)} MB`;
    const idle = await peak();
    await post(server.analyzeUrl, steady, CALLERS);
    const loaded = await peak();
    const { seconds } = await post(server.analyzeUrl, [largest]);
    return [
      ["Peak resident memory: once ready", idle],
      [`… after ${steady.length} runs from ${CALLERS} callers`, loaded, "700 MB"],
      [`… then after the largest request (${largest.steps.length} steps, 8 MiB)`, await peak(), "1500 MB"],
      ["Time for the largest request", `${figure(seconds)} s`, "30 s"],
    ];
  });
};
