import { decodeText } from "../files/decode.ts";
import { ApiError } from "../schemas/errors.ts";
import { BrokenLine, parseDocument } from "./document.ts";
import { readNative, resemblesNative } from "./formats/native.ts";
import { isObject, quote } from "./json.ts";
import { audit } from "./ledger/audit.ts";
import { Locator } from "./locate.ts";
import { readThread } from "./run.ts";
import type { Thread } from "./threads.ts";
import type { Span } from "./traces/span.ts";
import { readTraces } from "./traces/traces.ts";
import { LOG_FORMATS, type LogFormat, type Reading, type Run } from "./types.ts";

export { withLenientInputs } from "./formats/native-inputs.ts";
export { LOG_FORMATS, type LogFormat, type Run };

export interface ReadOptions {
  /** Demands this format, where by default it is recognised by its shape. */
  format?: LogFormat | undefined;
}

function describe(value: unknown): string {
  if (Array.isArray(value))
    return value.length === 0 ? "an empty array" : `an array that starts with ${describe(value[0])}`;
  if (!isObject(value)) return value === null ? "null" : `a ${typeof value}`;
  const keys = Object.keys(value);
  return `an object with the keys ${keys.slice(0, 8).map(quote).join(", ")}${keys.length > 8 ? " and more" : ""}`;
}

function readAsNative(value: unknown): Reading[] {
  if (!Array.isArray(value) || value.length === 0) return [readNative(value, { path: [], order: 0 })];
  return value.flatMap((record, order) =>
    record instanceof BrokenLine ? [] : readNative(record, { path: [order], order }),
  );
}

/** An export repeats its trace's first input and last output beside the spans. Those are no run of their own. */
function withoutEchoes(listed: Thread[], spans: Span[]): Thread[] {
  const traced = new Set(spans.map(({ place }) => place?.path[0]));
  return listed.filter(({ events, places }) => {
    const line = places?.[0]?.path[0];
    const standsApart = typeof line === "number" && !traced.has(line);
    return standsApart || events.some(({ kind }) => kind === "call" || kind === "result");
  });
}

function inLogOrder(readings: Reading[]): Reading[] {
  const startOf = ({ places }: Reading): number =>
    places.reduce((first, { order }) => Math.min(first, order), Number.MAX_SAFE_INTEGER);
  const starts = new Map(readings.map((reading) => [reading, startOf(reading)]));
  return readings.sort((first, second) => Number(starts.get(first)) - Number(starts.get(second)));
}

function recognise(value: unknown, fallback: LogFormat | undefined): Reading[] {
  const locator = new Locator({ readsNative: true });
  const listed = locator.threadsIn(value);
  const traced = readTraces(locator.spans);
  const threads = traced.length === 0 ? listed : [...withoutEchoes(listed, locator.spans), ...traced];
  const readings = [...locator.natives, ...threads.map((thread) => readThread(thread, fallback))];
  if (readings.length > 0) return inLogOrder(readings);
  const empty = { events: [], length: 0 };
  if (locator.spans.length > 0) return [readThread(empty, "otel")];
  if (locator.sawEntry) return [readThread(empty, fallback)];
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const broken = items.find((item) => item instanceof BrokenLine);
  if (broken) {
    const cause = `The log is not valid JSON at line ${broken.line}, and its other lines hold no run.`;
    throw new ApiError("invalid_json", `${cause} Send JSON or JSON Lines.`);
  }
  if (resemblesNative(items[0])) return readAsNative(value);
  throw new ApiError(
    "unknown_format",
    `No agent log was found in ${describe(value)}. Send {"steps": [{"tool", "args", "obs"}]}, or a log in one of these formats: ${LOG_FORMATS.join(", ")}.`,
  );
}

/** The runs of a parsed log, each with a warning for whatever text it leaves out. */
export function accountFor(value: unknown, format?: LogFormat): Reading[] {
  const readings = format === "native" ? readAsNative(value) : recognise(value, format);
  audit(value, readings);
  return readings;
}

/** Reads the runs in a parsed log. Throws an `ApiError` for one that cannot be read. */
export function runsFromValue(value: unknown, { format }: ReadOptions = {}): Run[] {
  const runs = accountFor(value, format).map(({ run }) => run);
  if (format === undefined) return runs;
  const other = runs.find((run) => run.trajectory.steps.length > 0 && !isWrittenIn(run.format, format));
  if (!other) return runs.map((run) => ({ ...run, format }));
  throw new ApiError(
    "unknown_format",
    `The log's calls are in the ${other.format} format, not ${format}. Leave the format out, or give ${other.format}.`,
  );
}

/** Formats that hold another's messages as they are, and so cannot always be told from it. */
const BORROWS: Partial<Record<LogFormat, LogFormat[]>> = {
  codex: ["openai-responses"],
  "claude-code": ["anthropic"],
  langchain: ["openai-chat"],
  gemini: ["gemini-cli"],
};

function isWrittenIn(recognised: LogFormat, demanded: LogFormat): boolean {
  return recognised === demanded || (BORROWS[demanded]?.includes(recognised) ?? false);
}

/** Reads the runs in a log as it was saved or sent. Throws an `ApiError` for one that cannot be read. */
export function readRuns(body: Uint8Array | string, options: ReadOptions = {}): Run[] {
  return runsFromValue(parseDocument(typeof body === "string" ? body : decodeText(body)).value, options);
}
