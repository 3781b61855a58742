import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { COMPATIBILITY } from "../../cli/serve/bundle.ts";
import { median } from "./timing.ts";

/** Each timed request scans often enough to last about this long, which drowns the cost of the request. */
const TARGET_MS = 40;
const ROUNDS = 7;

export async function bundleProbe(): Promise<string> {
  const entryPoints = [fileURLToPath(new URL("probe-worker.ts", import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** One workerd process. It is timed from outside, because a Worker's own clock is coarse. */
export class Probe {
  readonly #miniflare: Miniflare;
  readonly #url: URL;

  private constructor(miniflare: Miniflare, url: URL) {
    this.#miniflare = miniflare;
    this.#url = url;
  }

  static async start(script: string): Promise<Probe> {
    const miniflare = new Miniflare({
      script,
      modules: true,
      host: "127.0.0.1",
      cf: false,
      ...COMPATIBILITY,
    });
    return new Probe(miniflare, await miniflare.ready);
  }

  async request(text: string, times: number, query = ""): Promise<{ ms: number; flagged: boolean }> {
    const start = performance.now();
    const response = await fetch(new URL(`/?times=${times}&${query}`, this.#url), {
      method: "POST",
      body: text,
    });
    if (!response.ok) throw new Error(`The probe answered ${response.status}: ${await response.text()}`);
    const { flagged } = (await response.json()) as { flagged: boolean };
    return { ms: performance.now() - start, flagged };
  }

  /** What a request with this body costs when it scans nothing. */
  async overhead(text: string): Promise<number> {
    const samples = [];
    for (let round = 0; round < 3; round++) samples.push((await this.request(text, 0)).ms);
    return median(samples);
  }

  /** The median time of one warm scan. */
  async scanMs(text: string, query = ""): Promise<number> {
    const overhead = await this.overhead(text);
    await this.request(text, 2, query);
    const estimate = ((await this.request(text, 2, query)).ms - overhead) / 2;
    const times = Math.ceil(TARGET_MS / Math.max(0.2, estimate));
    const samples = [];
    for (let round = 0; round < ROUNDS; round++)
      samples.push(((await this.request(text, times, query)).ms - overhead) / times);
    return median(samples);
  }

  close(): Promise<void> {
    return this.#miniflare.dispose();
  }
}
