import { toRecord } from "../../shared/review/records.ts";
import type { ReviewFilter } from "../../shared/schemas/review.ts";
import { listMarked, type Marked, readChecks } from "./queries.ts";
import type { Queue } from "./queue.ts";

/** A queue can be larger than a Worker's memory, and a request may make only 1,000 queries. */
const BYTES_AT_ONCE = 8_000_000;

function inBatches(items: Marked[]): Marked[][] {
  const batches: Marked[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (bytes >= BYTES_AT_ONCE) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(item);
    bytes += item.bytes;
  }
  return batches;
}

/** The marked checks, as JSON Lines for `driftgate model fine-tune`. */
export async function exportMarked(queue: Queue, filter: ReviewFilter): Promise<ReadableStream<Uint8Array>> {
  const batches = inBatches(await listMarked(queue, filter));
  return new ReadableStream({
    async pull(stream) {
      const items = batches.shift();
      if (!items) return stream.close();
      const ids = items.map(({ id }) => id);
      const checks = await readChecks(queue, ids);
      const lines = items.flatMap((item) => {
        const check = checks.get(item.id);
        return check ? [`${JSON.stringify(toRecord(check, item.mark, item))}\n`] : [];
      });
      stream.enqueue(new TextEncoder().encode(lines.join("")));
    },
  });
}
