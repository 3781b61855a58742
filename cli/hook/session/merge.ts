import type { Call } from "../agents/agent.ts";
import type { CallItem, Item } from "./items.ts";

/** Gemini CLI gives its hooks no call id. */
function signatureOf({ tool, args }: Call): string {
  return JSON.stringify([tool, args]);
}

export function isSameCall(written: Call, seen: Call): boolean {
  return seen.id
    ? written.id === seen.id
    : written.tool === seen.tool && signatureOf(written) === signatureOf(seen);
}

function placesOf(items: readonly Item[], keyOf: (call: CallItem) => unknown): Map<unknown, number[]> {
  const places = new Map<unknown, number[]>();
  for (const [at, item] of items.entries()) {
    const key = item.kind === "call" ? keyOf(item) : undefined;
    if (key !== undefined && !places.get(key)?.push(at)) places.set(key, [at]);
  }
  return places;
}

/** The transcript, with what only the journal has put before the next thing that both have. */
export function merge(transcript: readonly Item[], journal: readonly Item[]): Item[] {
  const byId = placesOf(transcript, ({ id }) => id);
  let bySignature: Map<unknown, number[]> | undefined;
  let reached = 0;
  function placeOf(seen: Item): number {
    if (seen.kind === "user") {
      return transcript.findIndex(
        (item, at) => at >= reached && item.kind === "user" && item.text.includes(seen.text),
      );
    }
    if (seen.kind !== "call") return -1;
    if (seen.id) return byId.get(seen.id)?.[0] ?? -1;
    bySignature ??= placesOf(transcript, signatureOf);
    return bySignature.get(signatureOf(seen))?.shift() ?? -1;
  }

  const slots = transcript.map((item) => ({ before: [] as Item[], item }));
  let extra: Item[] = [];
  for (const seen of journal) {
    const at = placeOf(seen);
    const slot = slots[at];
    if (!slot) {
      extra.push(seen);
      continue;
    }
    // A call that follows a cut passage is judged against the passage.
    if (seen.kind === "call" && slot.item.kind === "call" && (seen.wasFlagged || !slot.item.obs)) {
      slot.item = { ...slot.item, obs: seen.obs };
    }
    slot.before = slot.before.concat(extra);
    extra = [];
    reached = at;
  }
  return [...slots.flatMap(({ before, item }) => [...before, item]), ...extra];
}
