import { aside, said } from "../events.ts";
import { readUserText } from "../harness.ts";
import { asObject, parseEmbedded } from "../json.ts";
import { Locator } from "../locate.ts";
import { Conversations, type Thread } from "../threads.ts";
import type { LogEvent } from "../types.ts";
import type { Span } from "./span.ts";
import { Timeline } from "./timeline.ts";

interface Moment {
  time: number;
  span: Span;
  side: "input" | "output";
}

/** A span's input is known when it starts and its output when it ends. At one instant, endings come first. */
function momentsOf(spans: Span[]): Moment[] {
  const moments = spans.flatMap((span): Moment[] => [
    { time: span.start ?? 0, span, side: "input" },
    { time: span.end ?? span.start ?? 0, span, side: "output" },
  ]);
  const rank = ({ span, side }: Moment): number =>
    Number(side === "input" || !(Number(span.end) > Number(span.start)));
  return moments.sort((first, second) => first.time - second.time || rank(first) - rank(second));
}

/** An agent's span often has the user's request as a plain string, and no messages. */
function plainPrompt(input: unknown): LogEvent[] {
  const value = parseEmbedded(input);
  const { prompt, task, input: inner, query } = asObject(value);
  const text = [value, prompt, task, inner, query].find((candidate) => typeof candidate === "string");
  return typeof text === "string" && !/^\s*[[{]/.test(text) ? readUserText(text) : [];
}

/** And its reply too. */
function plainReply(output: unknown): LogEvent[] {
  const value = parseEmbedded(output);
  const { output: inner, answer, result, text } = asObject(value);
  return said(
    "assistant",
    [value, inner, answer, result, text].find((candidate) => typeof candidate === "string"),
  );
}

/** A span's name is a label, unless it is long enough to hold an order. */
const LONGEST_LABEL = 48;

function readTrace(spans: Span[]): Thread {
  const timeline = new Timeline();
  let prompt: LogEvent[] = [];
  let reply: LogEvent[] = [];
  const labels: LogEvent[] = [];
  let toolsRunning = 0;
  for (const { span, side } of momentsOf(spans)) {
    if (side === "input") {
      if (span.name.length <= LONGEST_LABEL) labels.push(...aside(span.name));
      timeline.addStanding(span.setup ?? [], span.index);
    } else timeline.addRetrieved(span.retrieved ?? [], span.index);
    if (span.tool) {
      toolsRunning += side === "input" ? 1 : -1;
      reply = [];
      if (side === "input") timeline.addToolSpan(span.tool, span);
      continue;
    }
    // While a tool runs, a model's "user" is the agent that called the tool.
    const source = { isOutput: side === "output", isFromUser: toolsRunning === 0 };
    const threads = new Locator({ readsNative: false }).threadsIn(span[side]);
    for (const { events } of threads) timeline.addMessages(events, span.index, source);
    const plain =
      side === "output" && threads.length === 0 && source.isFromUser ? plainReply(span.output) : [];
    if (plain.length > 0) reply = plain.map((event) => ({ ...event, index: span.index }));
    if (side === "input" && source.isFromUser && prompt.length === 0) prompt = plainPrompt(span.input);
  }
  const found = timeline.events();
  const hasUser = found.some(({ kind }) => kind === "user");
  const events = [...(hasUser ? [] : prompt), ...found, ...(timeline.hasReply ? [] : reply)];
  const isOtel = spans.some((span) => span.isOtel);
  return {
    events: events.map((event) =>
      isOtel || (event.kind === "call" && !event.format) ? { ...event, format: "otel" } : event,
    ),
    length: spans.length,
    isWhole: true,
    id: spans[0]?.trace,
    places: spans.flatMap(({ place }) => place ?? []),
    spare: labels,
  };
}

/** An export can list a span twice, once without its content. */
function withoutCopies(spans: Span[]): Span[] {
  const sizeOf = ({ tool, input, output }: Span): number => JSON.stringify([tool, input, output]).length;
  const fullest = new Map<unknown, Span>();
  for (const span of spans) {
    const key = span.id === undefined ? span : JSON.stringify([span.trace, span.id, span.start]);
    const other = fullest.get(key);
    if (!other || sizeOf(span) >= sizeOf(other)) fullest.set(key, span);
  }
  return [...fullest.values()];
}

/** One thread for each trace that shows an agent at work. Traces of one session, which repeat its history, become one. */
export function readTraces(spans: Span[]): Thread[] {
  const traces = new Map<string | undefined, Span[]>();
  for (const span of withoutCopies(spans).sort((first, second) => (first.start ?? 0) - (second.start ?? 0))) {
    const trace = traces.get(span.trace) ?? [];
    trace.push(span);
    traces.set(span.trace, trace);
  }
  const conversations = new Conversations();
  for (const trace of traces.values()) {
    const thread = readTrace(trace);
    if (thread.events.some(({ kind }) => kind !== "aside")) conversations.add(thread, { keepsTwins: true });
  }
  return conversations.threads;
}
