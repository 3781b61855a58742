import type { AnalysisRequest } from "../../shared/schemas/model-server.ts";

/** Cloudflare's free plan allows 50 calls a request, and each may be tried twice. */
const MOST_BATCHES_BY_COUNT = 16;
const FEWEST_RUNS = 8;
/** A batch ends once it has this many characters, so the largest body adds eight calls. */
const FULL_LENGTH = 2 ** 20;

export interface Batch {
  /** The place of its first run among all. */
  first: number;
  runs: AnalysisRequest[];
  json: string;
  /** How many times MODEL_TIMEOUT_MS it may take. */
  timeouts: number;
}

/** Splits runs into few calls. Each is written out only when it is taken, to spare memory. */
export function* batchesOf(runs: AnalysisRequest[]): Generator<Batch> {
  const mostRuns = Math.max(FEWEST_RUNS, Math.ceil(runs.length / MOST_BATCHES_BY_COUNT));
  for (let first = 0; first < runs.length; ) {
    const texts: string[] = [];
    for (let length = 0; length < FULL_LENGTH && texts.length < mostRuns; ) {
      const run = runs[first + texts.length];
      if (!run) break;
      const text = JSON.stringify(run);
      texts.push(text);
      length += text.length;
    }
    const count = texts.length;
    yield {
      first,
      runs: runs.slice(first, first + count),
      json: `{"runs":[${texts.splice(0).join(",")}]}`,
      timeouts: Math.ceil(count / FEWEST_RUNS),
    };
    first += count;
  }
}
