import { Presets, SingleBar } from "cli-progress";

/** Maps items one at a time behind a progress bar, which is a line every half minute where stderr is a file. */
export async function mapWithProgress<Item, Result>(
  title: string,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const bar = new SingleBar(
    {
      format: `${title} {bar} {value}/{total}, {eta_formatted} left`,
      noTTYOutput: true,
      notTTYSchedule: 30_000,
      etaBuffer: 500,
    },
    Presets.legacy,
  );
  bar.start(items.length, 0);
  try {
    const results: Result[] = [];
    for (const item of items) {
      results.push(await work(item));
      bar.increment();
      // Cached work never leaves the microtask queue, which would starve the bar's timer and Ctrl-C.
      if (results.length % 100 === 0) await new Promise(setImmediate);
    }
    return results;
  } finally {
    bar.stop();
  }
}
