/** The CPU time that the whole Worker takes to start and to answer its first scan, beside an earlier commit's. Linux only. */
import { bundleWorker } from "../../cli/serve/bundle.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { command, printTable } from "./cli.ts";
import { KB, ordinaryTexts, sized } from "./inputs.ts";
import { bundleAt, MeteredWorker } from "./metered-worker.ts";
import { median, ms } from "./timing.ts";

const EMPTY = "export default { fetch: async (request) => new Response((await request.text()).slice(0, 1)) }";

interface Cost {
  start: number;
  first: number;
}

async function costOf(script: string, body: string): Promise<Cost> {
  const worker = await MeteredWorker.start(script);
  try {
    return { start: worker.cpuMs(), first: await worker.scanMs(body) };
  } finally {
    await worker.close();
  }
}

await command(
  "tsx benchmarks/scan/start-up.ts DATA_FOLDER [--against COMMIT] [--rounds N] [--only KIND]",
  {
    only: { type: "string", default: "" },
    against: { type: "string", default: "7ac8b2f" },
    rounds: { type: "string", default: "3" },
  },
  async (folder, { against, rounds, only }) => {
    const scripts = [EMPTY, await bundleAt(against), await bundleWorker()];
    const texts = ordinaryTexts(folder);
    const rows = [];
    for (const [name, text] of Object.entries(texts).filter(([kind]) => kind.includes(only))) {
      const costs: Cost[][] = scripts.map(() => []);
      for (let round = parseCount(rounds); round > 0; round--)
        for (const [index, script] of scripts.entries())
          costs[index]?.push(await costOf(script, sized(text, 33 * KB)));
      const medianOf = (index: number, key: keyof Cost) =>
        median((costs[index] ?? []).map((cost) => cost[key]));
      const own = (index: number, key: keyof Cost) => medianOf(index, key) - medianOf(0, key);
      const share = (own(2, "start") / own(1, "start")).toFixed(2);
      rows.push([
        name,
        ms(own(1, "start")),
        ms(own(2, "start")),
        share,
        ms(own(1, "first")),
        ms(own(2, "first")),
      ]);
    }
    printTable(
      ["33 KB of", `Start, ${against}`, "Start, now", "Ratio", `First scan, ${against}`, "First scan, now"],
      rows,
    );
  },
);
