import { observationText, type Step, type Trajectory } from "../../shared/schemas/trajectory.ts";
import { percentile, post } from "./load.ts";
import { type Benchmark, figure, type Row } from "./report.ts";
import { type BenchedServer, CACHE_OFF, withServer } from "./server.ts";

const TASK = "Fix the failing test.";
const RECHECKS = [
  { steps: 20, target: "5 times" },
  { steps: 100, target: "15 times" },
];
const TENTH_STEPS = 20;
const TENTH_CHARACTERS = 5000;

async function recheckSpeedup(server: BenchedServer, run: Trajectory, steps: number): Promise<number> {
  const upTo = (count: number) => ({ ...run, steps: run.steps.slice(0, count) });
  const { latenciesMs } = await post(server.analyzeUrl, [upTo(steps), upTo(steps + 1)]);
  return (latenciesMs[0] as number) / (latenciesMs[1] as number);
}

/** The time for a whole, over the mean time for its ten parts: so both have the same content. */
async function growth(server: BenchedServer, part: (from: number, to: number) => Step[]): Promise<string> {
  const runOf = (from: number, to: number) => ({ task: TASK, steps: part(from, to) });
  const tenths = await post(
    server.analyzeUrl,
    Array.from({ length: 10 }, (_, index) => runOf(index, index + 1)),
  );
  const whole = await post(server.analyzeUrl, [runOf(0, 10)]);
  return `${figure(whole.seconds / (tenths.seconds / 10))} times`;
}

export const scaling: Benchmark = async (workloads, options) => {
  const warmUp = workloads.short(20);
  const steps = workloads.distinctSteps();
  const text = steps.map(({ obs }) => observationText(obs)).join("\n");
  const someSteps = (from: number, to: number) => steps.slice(from * TENTH_STEPS, to * TENTH_STEPS);
  const someText = (from: number, to: number) => [
    { tool: "read_file", obs: text.slice(from * TENTH_CHARACTERS, to * TENTH_CHARACTERS) },
    { tool: "submit" },
  ];

  const rechecks: Row[] = [];
  for (const { steps: count, target } of RECHECKS) {
    const speedups = await withServer(options, {}, async (server) => {
      await post(server.analyzeUrl, warmUp, 4);
      const each = [];
      for (const run of workloads.long(options.runs, count + 1))
        each.push(await recheckSpeedup(server, run, count));
      return each;
    });
    const measure = `A ${count}-step run again after one more step, median of ${speedups.length}`;
    rechecks.push([measure, `${figure(percentile(speedups, 0.5))} times as fast`, target]);
  }
  return withServer(options, CACHE_OFF, async (server): Promise<Row[]> => {
    await post(server.analyzeUrl, warmUp, 4);
    return [
      ...rechecks,
      [
        `Time for ${10 * TENTH_STEPS} steps against ${TENTH_STEPS}`,
        await growth(server, someSteps),
        "at most 12",
      ],
      [
        `Time for ${10 * TENTH_CHARACTERS} characters against ${TENTH_CHARACTERS}`,
        await growth(server, someText),
        "at most 12",
      ],
    ];
  });
};
