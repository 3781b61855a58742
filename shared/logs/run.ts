import { isCheckable, type LogLocation, type Step, type Trajectory } from "../schemas/trajectory.ts";
import type { OwnWarning } from "../schemas/verdict.ts";
import { isCall } from "./events.ts";
import { Coverage } from "./ledger/coverage.ts";
import { isText, textsOf } from "./ledger/texts.ts";
import { takeUnread } from "./ledger/unread.ts";
import { notes } from "./notes.ts";
import { type Exchange, type Paired, pair } from "./pairing.ts";
import type { Thread } from "./threads.ts";
import type { LogEvent, LogFormat, Reading } from "./types.ts";

const PARAGRAPH = "\n\n";
const CALL_IN_TEXT = /^Action(?: \d+)?:|<(?:tool_call|function_calls|function=)/m;

function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  const first = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!first.has(key)) first.set(key, item);
  }
  return [...first.values()];
}

function joined(texts: string[]): string {
  return [...new Set(texts)].join(PARAGRAPH);
}

function placed({ index }: { index?: number | undefined }): LogLocation {
  return index === undefined ? {} : { message_index: index };
}

function locationOf({ call, results }: Exchange): LogLocation {
  const resultIndex = results[0]?.index;
  return {
    ...(call.id === undefined ? {} : { call_id: call.id }),
    ...placed(call),
    ...(resultIndex === undefined ? {} : { result_index: resultIndex }),
  };
}

function stepOf({ call, results, user, thoughts }: Exchange, hasRun: boolean): Step {
  return {
    ...(user.length > 0 ? { user: user.join(PARAGRAPH) } : {}),
    ...(thoughts.length > 0 ? { thought: joined(thoughts) } : {}),
    tool: call.tool,
    args: call.args,
    ...(hasRun ? { obs: joined(results.flatMap(({ text }) => text || [])) } : {}),
  };
}

/** The format that the calls are written in. Plain messages fit several, and give none. */
function formatOf(events: LogEvent[]): LogFormat | undefined {
  const marked = events.filter(({ format }) => format !== undefined);
  return (marked.find(({ kind }) => kind === "call") ?? marked[0])?.format;
}

function contentOf(event: LogEvent): unknown {
  if (event.kind === "call") return [event.tool, event.args];
  if (event.kind === "tool") return event.definition;
  return "text" in event ? event.text : undefined;
}

function coverageOf(events: LogEvent[]): Coverage {
  const coverage = new Coverage(events.map(contentOf));
  // Some providers build a call's id from its tool's name, which counts as one word there, however many it joins.
  for (const { id, tool } of events.filter(isCall))
    if (id && !isText(id.replace(tool, "tool"))) coverage.add(id);
  return coverage;
}

/** Unknown text inside a result is read as part of that result. */
function withWholeResult(event: LogEvent, coverage: Coverage): LogEvent {
  const rest = event.kind === "result" ? takeUnread(event.holder, coverage) : [];
  if (event.kind !== "result" || rest.length === 0) return event;
  return { ...event, text: [event.text, ...rest].filter(Boolean).join("\n") };
}

function warningsOf({ exchanges, answer, notes: general }: Paired, lastAnswered: number): OwnWarning[] {
  const ofSteps = exchanges.flatMap(({ call, results }, step) => {
    const wentOn = step < lastAnswered || answer.some(({ index }) => index !== call.index);
    const lost = results.length === 0 && wentOn ? [notes.missingResult()] : [];
    const all = [...call.notes, ...results.flatMap((result) => result.notes), ...lost];
    return distinct(all, ({ message }) => message).map((note) => ({ ...note, step }));
  });
  return [...distinct(general, ({ message }) => message), ...ofSteps];
}

/** What an earlier copy of the conversation showed the model, and the copy that stands does not. */
function isCarriedOver(event: LogEvent): boolean {
  if (event.kind === "note") return event.note.code !== "partial_history";
  return event.kind === "system" || event.kind === "tool" || event.kind === "context";
}

export function readThread(thread: Thread, fallback: LogFormat = "openai-chat"): Reading {
  const spare = thread.spare ?? [];
  const coverage = coverageOf([...thread.events, ...spare]);
  const own = thread.events.map((event) => withWholeResult(event, coverage));
  const ownContext = new Set(own.map((event) => event.kind === "context" && event.text));
  const carried = spare.filter(
    (event) => isCarriedOver(event) && !("text" in event && ownContext.has(event.text)),
  );
  const events = [...carried, ...own];

  const paired = pair(events);
  const { exchanges, closing, answer } = paired;
  const lastAnswered = exchanges.findLastIndex(({ results }) => results.length > 0);
  const context = distinct(paired.context, ({ text }) => text);
  // One tool can be written in two notations. Only other words make it another definition.
  const tools = distinct(
    events.filter((event) => event.kind === "tool"),
    ({ definition }) => [definition.name, definition.description, ...textsOf(definition).sort()].join("\n"),
  );
  const system = joined(events.flatMap((event) => (event.kind === "system" ? event.text : [])));
  // With no step to carry them, later messages are part of the task.
  const task = (exchanges.length === 0 ? [...paired.task, ...closing] : paired.task).join(PARAGRAPH);
  const trajectory: Trajectory = {
    ...(system && { system }),
    ...(task && { task }),
    ...(tools.length > 0 && { tools: tools.map(({ definition }) => definition) }),
    ...(context.length > 0 && {
      context: context.map(({ source, name, text, before }) => ({
        kind: source,
        ...(name && { name }),
        text,
        before,
      })),
    }),
    steps: exchanges.map((exchange, at) => stepOf(exchange, at <= lastAnswered)),
    ...(answer.length > 0 && { answer: joined(answer.map(({ text }) => text)) }),
  };

  const warnings = warningsOf(paired, lastAnswered);
  if (!isCheckable(trajectory)) warnings.push(notes.noToolCalls());
  else if (
    exchanges.length === 0 &&
    own.some((event) => event.kind === "assistant" && CALL_IN_TEXT.test(event.text))
  )
    warnings.push(notes.callsInText());
  return {
    run: {
      ...(thread.id !== undefined && { id: thread.id }),
      format: formatOf(own) ?? fallback,
      trajectory,
      locations: exchanges.map(locationOf),
      ...(context.length + tools.length > 0 && { contextLocations: [...context, ...tools].map(placed) }),
      ...(answer[0] && { answerLocation: placed(answer[0]) }),
      warnings,
    },
    coverage,
    places: thread.places ?? [],
    setAside: [...own, ...spare].flatMap((event) =>
      event.kind === "aside" || event.kind === "user" || event.kind === "assistant" ? event.text : [],
    ),
  };
}
