/** The whole Worker, of any commit, measured in CPU time: a busy machine changes that far less than the clock's. Linux only. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Miniflare } from "miniflare";
import { bundleWorker, COMPATIBILITY } from "../../cli/serve/bundle.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export async function bundleAt(commit: string): Promise<string> {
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

const readProc = (path: string) => readFileSync(`/proc/${path}`, "utf8").trim();

function ownWorkerds(): string[] {
  return readdirSync("/proc/self/task")
    .flatMap((task) => readProc(`self/task/${task}/children`).split(" "))
    .filter((child) => child !== "" && readProc(`${child}/comm`) === "workerd");
}

export class MeteredWorker {
  readonly #miniflare: Miniflare;
  readonly #url: URL;
  readonly #pid: string;

  private constructor(miniflare: Miniflare, url: URL, pid: string) {
    this.#miniflare = miniflare;
    this.#url = url;
    this.#pid = pid;
  }

  /** Start one at a time: its process is known by being the new one. */
  static async start(script: string): Promise<MeteredWorker> {
    const others = ownWorkerds();
    const miniflare = new Miniflare({
      script,
      modules: true,
      host: "127.0.0.1",
      cf: false,
      bindings: { ALLOW_ANONYMOUS: "true", LOG_LEVEL: "silent" },
      ...COMPATIBILITY,
    });
    const url = new URL("/scan", await miniflare.ready);
    return new MeteredWorker(miniflare, url, ownWorkerds().find((pid) => !others.includes(pid)) as string);
  }

  /** What its main thread has used so far. */
  cpuMs(): number {
    return Number(readProc(`${this.#pid}/schedstat`).split(" ")[0]) / 1e6;
  }

  /** What one `POST /scan` uses. An object is sent as JSON. */
  async scanMs(request: string | object): Promise<number> {
    const content =
      typeof request === "string"
        ? { body: request }
        : { body: JSON.stringify(request), headers: { "content-type": "application/json" } };
    const start = this.cpuMs();
    const response = await fetch(this.#url, { method: "POST", ...content });
    const answer = await response.text();
    if (!response.ok) throw new Error(`The Worker answered ${response.status}: ${answer}`);
    return this.cpuMs() - start;
  }

  close(): Promise<void> {
    return this.#miniflare.dispose();
  }
}
