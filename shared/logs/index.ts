import { decodeText } from "../files/decode.ts";
import { ApiError } from "../schemas/errors.ts";
import { parseDocument } from "./document.ts";
import { readNative, resemblesNative } from "./formats/native.ts";
import { isObject, quote } from "./json.ts";
import { Locator } from "./locate.ts";
import { notes } from "./notes.ts";
import { runOf } from "./run.ts";
import { readTraces } from "./traces/traces.ts";
import { LOG_FORMATS, type LogFormat, type Run } from "./types.ts";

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

function readAsNative(value: unknown): Run[] {
  const isList = Array.isArray(value) && value.length > 0;
  return isList ? value.map((record, at) => readNative(record, String(at))) : [readNative(value, "")];
}

function recognise(value: unknown, fallback: LogFormat | undefined): Run[] {
  const locator = new Locator({ readsNative: true });
  const listed = locator.threadsIn(value);
  const traced = readTraces(locator.spans);
  const isActive = ({ kind }: { kind: string }): boolean => kind === "call" || kind === "result";
  // An export repeats its trace's first input and last output beside the spans.
  const threads = [...listed.filter(({ events }) => traced.length === 0 || events.some(isActive)), ...traced];
  const runs = [...locator.natives, ...threads.map(({ events }) => runOf(events, fallback))];
  if (runs.length > 0) return runs;
  if (locator.spans.length > 0) return [runOf([], "otel")];
  if (locator.sawEntry) return [runOf([], fallback)];
  if (resemblesNative(Array.isArray(value) ? value[0] : value)) return readAsNative(value);
  throw new ApiError(
    "unknown_format",
    `No agent log was found in ${describe(value)}. Send {"steps": [{"tool", "args", "obs"}]}, or a log in one of these formats: ${LOG_FORMATS.join(", ")}.`,
  );
}

/** Reads the runs in a parsed log. Throws an `ApiError` for one that cannot be read. */
export function runsFromValue(value: unknown, { format }: ReadOptions = {}): Run[] {
  if (format === "native") return readAsNative(value);
  const runs = recognise(value, format);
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
};

function isWrittenIn(recognised: LogFormat, demanded: LogFormat): boolean {
  return recognised === demanded || (BORROWS[demanded]?.includes(recognised) ?? false);
}

/** Reads the runs in a log as it was saved or sent. Throws an `ApiError` for one that cannot be read. */
export function readRuns(body: Uint8Array | string, options: ReadOptions = {}): Run[] {
  const { value, cutAtLine } = parseDocument(typeof body === "string" ? body : decodeText(body));
  const runs = runsFromValue(value, options);
  if (cutAtLine !== undefined) runs.at(-1)?.warnings.push(notes.cutOff(cutAtLine));
  return runs;
}
