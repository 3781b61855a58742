import { closeSync, openSync, readSync, statSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { type Run, readRuns } from "../../../shared/logs/index.ts";
import { ApiError } from "../../../shared/schemas/errors.ts";
import { CliError } from "../../errors.ts";
import { type Item, itemsOfRun } from "./items.ts";

/** Far more than the calls that are judged. Of a longer transcript, the end is read. */
const MOST_BYTES = 16 * 2 ** 20;
/** The readers give the user's last words to the call that follows them, which may not be written yet. */
const NEXT_ID = "driftgate-next-call";
const NEXT_CALL = JSON.stringify({ type: "function_call", call_id: NEXT_ID, name: "next", arguments: "{}" });

/** The start of a transcript, which need not be read again. */
interface Settled {
  items: Item[];
  bytes: number;
  /** Shows that the file was only added to. */
  lastLine: Buffer;
}

const NOTHING: Settled = { items: [], bytes: 0, lastLine: Buffer.alloc(0) };
const settledByPath = new LRUCache<string, Settled>({ max: 16 });

function readBytes(path: string, start: number, length: number): Buffer {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(file, buffer, 0, length, start));
  } finally {
    closeSync(file);
  }
}

function runsIn(lines: string[]): Run[] {
  try {
    return readRuns([...lines, NEXT_CALL].join("\n"));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "too_large") || lines.length < 2) throw error;
    const half = lines.length >> 1;
    return [...runsIn(lines.slice(0, half)), ...runsIn(lines.slice(half))];
  }
}

/** The last call after whose result the lines can be cut, with no call parted from its own. */
function lastCut({ locations, trajectory }: Run, lines: string[]): { id: string; line: number } | undefined {
  let cut: ReturnType<typeof lastCut>;
  let line = -1;
  for (const [step, { call_id: id, result_index: resultLine }] of locations.entries()) {
    const next = locations[step + 1];
    // A call with no result is waited for, unless it is long past.
    if (resultLine === undefined && locations.length - step < 50) break;
    line = Math.max(line, resultLine ?? -1);
    if (!next || next.call_id === NEXT_ID || (next.message_index ?? -1) <= line) continue;
    // The user's words could stand on either side of the cut.
    if (id && lines[line]?.includes(id) && !trajectory.steps[step + 1]?.user) cut = { id, line };
  }
  return cut;
}

function settle(before: Settled, start: number, run: Run, items: Item[], lines: string[]): Settled {
  const cut = lastCut(run, lines);
  if (!cut) return before;
  const last = items.findLastIndex((item) => item.kind === "call" && item.id === cut.id);
  // Context can come in a result's own line. What is read twice is dropped later.
  const end = items.findIndex((item, at) => at > last && item.kind === "call");
  return {
    items: [...before.items, ...items.slice(0, end)],
    bytes: lines.slice(0, cut.line + 1).reduce((sum, line) => sum + Buffer.byteLength(line) + 1, start),
    lastLine: Buffer.from(`${lines[cut.line]}\n`),
  };
}

function settledPart(path: string): Settled {
  const settled = settledByPath.get(path) ?? NOTHING;
  const { bytes, lastLine } = settled;
  return readBytes(path, bytes - lastLine.length, lastLine.length).equals(lastLine) ? settled : NOTHING;
}

/** Undefined where the file holds text and no session. One that only grows is read from where it was left. */
export function readTranscript(path: string, onlyGrows: boolean): Item[] | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isFile()) throw new CliError("unreadable", `The transcript ${path} is not a file.`);

  const settled = settledPart(path);
  const from = Math.max(settled.bytes, stats.size - MOST_BYTES);
  const bytes = readBytes(path, from, stats.size - from);
  const skipped = from > settled.bytes ? bytes.indexOf("\n") + 1 : 0;
  const lines = bytes.toString("utf8", skipped).split("\n");
  const last = lines.at(-1) ?? "";
  // The agent may be in the middle of writing it.
  if (last === "" || (last.startsWith("{") && parseOrUndefined(last) === undefined)) lines.pop();

  const runs = runsIn(lines);
  const items = runs.flatMap(itemsOfRun).filter((item) => item.kind !== "call" || item.id !== NEXT_ID);
  const [run] = runs;
  if (onlyGrows && run && runs.length === 1)
    settledByPath.set(path, settle(settled, from + skipped, run, items, lines));
  const all = [...settled.items, ...items];
  const isForeign = all.length === 0 && runs.some(({ warnings }) => warnings.length > 0);
  return isForeign ? undefined : all;
}
