/** The CPU time that the whole Worker takes to start and to answer its first scan, beside an earlier commit's. Linux only. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Miniflare } from "miniflare";
import { bundleWorker, COMPATIBILITY } from "../../cli/serve/bundle.ts";
import { parseCount } from "../../shared/node/flags.ts";
import { command, printTable } from "./cli.ts";
import { KB, ordinaryTexts, sized } from "./inputs.ts";
import { median, ms } from "./timing.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EMPTY = "export default { fetch: async (request) => new Response((await request.text()).slice(0, 1)) }";

interface Cost {
  start: number;
  first: number;
}

async function bundleAt(commit: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "driftgate-start-up-"));
  try {
    const archive = execFileSync(
      "git",
      ["archive", commit, "worker", "shared", "package.json", "wrangler.toml"],
      {
        cwd: ROOT,
        maxBuffer: 2 ** 28,
      },
    );
    execFileSync("tar", ["-x", "-C", folder], { input: archive });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    const minify = /^minify = true/m.test(readFileSync(join(folder, "wrangler.toml"), "utf8"));
    return await bundleWorker({ entry: pathToFileURL(join(folder, "worker/index.ts")), minify });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Of the main thread of our one workerd, which a busy machine changes far less than the clock's time. */
function cpuMs(): number {
  const read = (path: string) => readFileSync(`/proc/${path}`, "utf8").trim();
  const children = readdirSync("/proc/self/task").flatMap((task) =>
    read(`self/task/${task}/children`).split(" "),
  );
  const pid = children.find((child) => child !== "" && read(`${child}/comm`) === "workerd");
  return Number(read(`${pid}/schedstat`).split(" ")[0]) / 1e6;
}

async function costOf(script: string, body: string): Promise<Cost> {
  const bindings = { ALLOW_ANONYMOUS: "true", LOG_LEVEL: "silent" };
  const miniflare = new Miniflare({
    script,
    modules: true,
    host: "127.0.0.1",
    cf: false,
    bindings,
    ...COMPATIBILITY,
  });
  try {
    const url = new URL("/scan", await miniflare.ready);
    const start = cpuMs();
    const response = await fetch(url, { method: "POST", body });
    const answer = await response.text();
    if (!response.ok) throw new Error(`The Worker answered ${response.status}: ${answer}`);
    return { start, first: cpuMs() - start };
  } finally {
    await miniflare.dispose();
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
