import {
  asName,
  asObject,
  asText,
  field,
  isObject,
  type JsonObject,
  objectsOf,
  parseEmbedded,
} from "../json.ts";
import type { Place } from "../types.ts";
import { plainValue, readAttributes, readTime } from "./attributes.ts";
import { type Activity, readActivity, unwrapOutput } from "./genai.ts";
import { readRetrieved } from "./inputs.ts";

export interface Span extends Activity {
  /** The span's position among those of the log. */
  index: number;
  id: string | undefined;
  trace: string | undefined;
  start: number | undefined;
  end: number | undefined;
  /** False for a tracing product's own export, whose messages name the format. */
  isOtel: boolean;
  name: string;
  place?: Place;
}

const START_KEYS = [
  "startTimeUnixNano",
  "startTime",
  "startedAt",
  "timestamp",
  "timeUnixNano",
  "observedTimeUnixNano",
  "start",
];
const END_KEYS = ["endTimeUnixNano", "endTime", "endedAt", "end"];
const LANGFUSE_TYPE = /^(?:GENERATION|SPAN|EVENT|TOOL|AGENT|CHAIN|RETRIEVER|EMBEDDING|GUARDRAIL|EVALUATOR)$/;

/** Langfuse observations, LangSmith runs, Braintrust spans and OpenAI Agents SDK spans: a kind, an input and an output. */
function readExportedSpan(value: JsonObject): Activity | undefined {
  const data = asObject(value.span_data ?? value.span_attributes);
  const isLangfuse = LANGFUSE_TYPE.test(asText(value.type)) && field(value, "startTime") !== undefined;
  const kind = isLangfuse
    ? value.type
    : (value.run_type ?? (value.span_id || value.span_data ? data.type : undefined));
  if (typeof kind !== "string") return undefined;
  const input = value.input ?? value.inputs ?? data.input;
  const output = value.output ?? value.outputs ?? data.output ?? data.response;
  // Langfuse keeps the attributes of a span that came to it through OpenTelemetry.
  const original = readAttributes(asObject(parseEmbedded(value.metadata)).attributes);
  const { tool, setup } = readActivity(asText(value.name), original, []);
  const isTool = kind.toLowerCase() === "tool" || (kind === "function" && isObject(value.span_data));
  if (kind.toLowerCase() === "retriever") return { input, retrieved: readRetrieved(output) };
  if (!tool && !isTool) return { input, output, setup };
  return {
    setup,
    tool: {
      id: tool?.id,
      name: tool?.name ?? data.name ?? value.name,
      args: tool?.args ?? input,
      output: tool?.output ?? unwrapOutput(output ?? value.error),
    },
  };
}

const ID_KEYS = ["spanId", "spanID", "traceId", "traceID", "context", "context.span_id"];

function readOtelSpan(value: JsonObject): Activity | undefined {
  // A Phoenix data frame has a column for each attribute.
  const source =
    value.attributes ?? value.tags ?? ("context.span_id" in value ? columnsOf(value) : undefined);
  if (typeof source !== "object" || "role" in value || "messages" in value) return undefined;
  const attributes = readAttributes(source);
  const isMarked = [...attributes.keys()].some((name) => /^(?:gen_ai|openinference|llm|ai)\./.test(name));
  const name = value.name ?? value.operationName;
  if (!isMarked && !(ID_KEYS.some((key) => field(value, key)) && (name !== undefined || "body" in value)))
    return undefined;
  if (!("body" in value) && name !== undefined) {
    const events = objectsOf(value.events ?? value.span_events ?? value.logs);
    const {
      tool,
      input = value.input,
      output = value.output,
      ...rest
    } = readActivity(asText(name), attributes, events);
    return tool ? { ...rest, tool } : { ...rest, input, output };
  }
  const record = {
    name: field(value, "eventName") ?? attributes.get("event.name"),
    body: value.body,
    attributes: source,
  };
  const activity = readActivity(asText(name), attributes, [record]);
  return activity.tool || activity.input || activity.output ? activity : { input: plainValue(value.body) };
}

function columnsOf(row: JsonObject): JsonObject {
  const columns = Object.entries(row).map(([key, cell]) => [key.replace(/^attributes\./, ""), cell]);
  return Object.fromEntries([["openinference.span.kind", row.span_kind], ...columns]);
}

/** Reads a value as a span, or gives undefined where it is not one. */
export function readSpan(value: JsonObject, index: number): Span | undefined {
  const exported = readExportedSpan(value);
  const activity = exported ?? readOtelSpan(value);
  if (!activity) return undefined;
  const ids = { ...asObject(value.context), ...value };
  const times = { ...asObject(value.metrics), ...value };
  const start = readTime(times, START_KEYS);
  const fromDuration =
    start !== undefined && typeof value.duration === "number" ? start + value.duration : undefined;
  return {
    ...activity,
    index,
    name: asText(value.name ?? value.operationName),
    // A log record has the id of the span that it was written in, and none of its own.
    id:
      "body" in value
        ? undefined
        : asName(field(ids, "spanId") ?? ids.spanID ?? ids["context.span_id"] ?? ids.id),
    trace: asName(field(ids, "traceId") ?? ids.traceID ?? ids["context.trace_id"] ?? ids.root_span_id),
    start,
    end: readTime(times, END_KEYS) ?? fromDuration,
    isOtel: exported === undefined,
  };
}
