import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { serializeStep } from "../../model-server/driftnet/format-1/paper/serialize.ts";
import { DEFAULT_ENCODER } from "../../model-server/encoder/catalog.ts";
import { readSettings } from "../../model-server/settings.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { post } from "./load.ts";
import { type Benchmark, figure, type Row } from "./report.ts";
import { type BenchedServer, CACHE_OFF, withServer } from "./server.ts";

const PAPER_ENCODER = "all-mpnet-base-v2";
const CALLERS = 8;
// The server is through the runs too soon for one pass to be a steady load.
const PASSES = 4;
// V8 keeps compiling on other threads for the first hundred runs or so.
const WARM_UP_RUNS = 150;
const SHORT_RUNS_FOR_EACH_LONG = 10;

function baselineSeconds(encoder: string, workloads: Record<string, Trajectory[]>): Record<string, number> {
  const texts = Object.entries(workloads).map(([name, runs]) => [
    name,
    runs.flatMap(({ steps }) => steps.map(serializeStep)),
  ]);
  const script = fileURLToPath(new URL("baseline.py", import.meta.url));
  const cores = String(readSettings(process.env).INFERENCE_THREADS);
  const input = JSON.stringify(Object.fromEntries(texts));
  return JSON.parse(
    execFileSync(process.env.PYTHON ?? "python3", [script, encoder, cores], {
      input,
      stdio: "pipe",
    }).toString(),
  );
}

/** ONNX Runtime's time is by the clock, so its shares hold only on a machine with nothing else to do. */
async function underLoad(server: BenchedServer, runs: Trajectory[]) {
  const names = [
    "driftgate_onnx_seconds_total",
    "driftgate_thread_seconds_total",
    "process_cpu_seconds_total",
    "driftgate_encoded_tokens_total",
  ];
  const before = await Promise.all(names.map(server.metric));
  const { seconds } = await post(server.analyzeUrl, Array(PASSES).fill(runs).flat(), CALLERS);
  const spent = await Promise.all(
    names.map(async (name, index) => (await server.metric(name)) - (before[index] as number)),
  );
  const [onnx, threads, cpu, tokens] = spent as [number, number, number, number];
  return { seconds: seconds / PASSES, ofThreads: onnx / threads, ofCpu: onnx / cpu, tokens: tokens / PASSES };
}

export const throughput: Benchmark = async (source, options) => {
  const workloads = {
    short: source.short(options.runs),
    long: source.long(Math.ceil(options.runs / SHORT_RUNS_FOR_EACH_LONG)),
  };
  const ours = await withServer(options, CACHE_OFF, async (server) => {
    await post(server.analyzeUrl, source.short(WARM_UP_RUNS), CALLERS);
    const short = await underLoad(server, workloads.short);
    return { short, long: await underLoad(server, workloads.long) };
  });
  const baselines = [
    { name: PAPER_ENCODER, target: "25", seconds: baselineSeconds(PAPER_ENCODER, workloads) },
    { name: DEFAULT_ENCODER, target: "2", seconds: baselineSeconds(DEFAULT_ENCODER, workloads) },
  ];
  return (["short", "long"] as const).flatMap((length): Row[] => {
    const runs = workloads[length];
    const { seconds, ofThreads, ofCpu, tokens } = ours[length];
    const steps = runs.flatMap((run) => run.steps).length;
    return [
      [
        `${runs.length} ${length} runs (${steps} steps, ${tokens} tokens encoded): runs a second, cache off`,
        figure(runs.length / seconds),
      ],
      ...baselines.map(
        ({ name, target, seconds: { [length]: theirs = Number.NaN } }): Row => [
          `… against PyTorch with ${name}, at ${figure(runs.length / theirs)} a second`,
          `${figure(theirs / seconds)} times`,
          `${target} times`,
        ],
      ),
      ["… in ONNX Runtime, of the process's CPU time", `${figure(100 * ofCpu)}%`, "75%"],
      ["… in ONNX Runtime, of the inference threads' time", `${figure(100 * ofThreads)}%`],
    ];
  });
};
