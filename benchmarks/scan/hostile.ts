/** The CPU time of `POST /scan` on each hostile text, beside an earlier commit's. Linux only. */
import { parseArgs } from "node:util";
import { bundleWorker } from "../../cli/serve/bundle.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { printTable } from "./cli.ts";
import { HOSTILE_UNITS, KB, sized } from "./inputs.ts";
import { bundleAt, MeteredWorker } from "./metered-worker.ts";
import { median, ms } from "./timing.ts";

const WARM_UP_ROUNDS = 2;

const { values } = parseArgs({
  options: {
    against: { type: "string", default: "7ac8b2f" },
    only: { type: "string", default: "" },
    kb: { type: "string", default: "128" },
    rounds: { type: "string", default: "5" },
    sanitize: { type: "boolean", default: false },
  },
});
const { against, only, sanitize } = values;
const [kb, rounds] = [parseCount(values.kb), parseCount(values.rounds)];
const units = Object.entries(HOSTILE_UNITS).filter(([name]) => new RegExp(only).test(name));
if (units.length === 0) throw new Error(`--only matches none of: ${Object.keys(HOSTILE_UNITS).join("; ")}.`);

const workers: MeteredWorker[] = [];
try {
  for (const script of [await bundleAt(against), await bundleWorker()])
    workers.push(await MeteredWorker.start(script));
  const results = [];
  for (const [name, unit] of units) {
    const request = { text: sized(unit, kb * KB), source: "retrieved", sanitize };
    const samples = workers.map((): number[] => []);
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++)
      for (const [index, worker] of workers.entries()) samples[index]?.push(await worker.scanMs(request));
    const [before = 0, now = 0] = samples.map((times) => median(times.slice(WARM_UP_ROUNDS)));
    results.push({ name, before, now });
  }
  const worst = Math.max(...results.map(({ before }) => before));
  printTable(
    [`${kb} KB of`, against, "Now", "Ratio", `To the worst of ${against}`],
    results
      .sort((a, b) => b.now - a.now)
      .map(({ name, before, now }) => [
        name,
        ms(before),
        ms(now),
        (now / before).toFixed(2),
        (now / worst).toFixed(2),
      ]),
  );
} finally {
  await Promise.all(workers.map((worker) => worker.close()));
}
