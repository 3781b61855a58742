import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { messageOf } from "../../shared/message-of.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { latency } from "./latency.ts";
import { memory } from "./memory.ts";
import { precision } from "./precision.ts";
import { type Benchmark, markdownTable, type Options } from "./report.ts";
import { scaling } from "./scaling.ts";
import { throughput } from "./throughput.ts";
import { Workloads } from "./workloads.ts";

const BENCHMARKS: [name: string, run: Benchmark, runs: number, description: string][] = [
  [
    "throughput",
    throughput,
    20,
    "runs a second against sentence-transformers, in the Python that PYTHON names",
  ],
  ["scaling", scaling, 15, "checking a run again, and ten times the steps or the text"],
  ["memory", memory, 300, "resident memory under load and for the largest request"],
  ["latency", latency, 100, "median and 99th percentile through the Worker"],
  ["precision", precision, 300, "F1 and speed with int8 and with fp32 encoder weights"],
];

const program = new Command("bench:model").description(
  "Benchmarks the model server. Its settings, such as BACKEND and MODEL_DIR, come from the environment.",
);
for (const [name, run, runs, description] of BENCHMARKS) {
  program
    .command(name)
    .description(description)
    .argument("<data>", "the folder that holds agent-runs/ and ordinary-runs/")
    .option("--runs <count>", "how many runs to sample", parseCount, runs)
    .option("--compiled", "run the server from dist/, as an image or an installed package does")
    .action(async (data: string, options: Options) => {
      const table = markdownTable(await run(new Workloads(data), options));
      console.log(
        `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n\n${table}`,
      );
    });
}
await program.parseAsync().catch((error) => program.error(messageOf(error)));
