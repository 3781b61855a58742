import type { LogLocation, Step } from "../schemas/trajectory.ts";
import type { OwnWarning } from "../schemas/verdict.ts";
import { notes } from "./notes.ts";
import { type Exchange, pair } from "./pairing.ts";
import type { LogEvent, LogFormat, Note, Run } from "./types.ts";

const PARAGRAPH = "\n\n";

function distinct(list: Note[]): Note[] {
  return [...new Map(list.map((note) => [note.message, note])).values()];
}

function locationOf({ call, results }: Exchange): LogLocation {
  const resultIndex = results[0]?.index;
  return {
    ...(call.id === undefined ? {} : { call_id: call.id }),
    ...(call.index === undefined ? {} : { message_index: call.index }),
    ...(resultIndex === undefined ? {} : { result_index: resultIndex }),
  };
}

function stepOf({ call, results, user, thoughts }: Exchange, hasRun: boolean): Step {
  const texts = new Set(results.flatMap(({ text }) => text || []));
  return {
    ...(user.length > 0 ? { user: user.join(PARAGRAPH) } : {}),
    ...(thoughts.length > 0 ? { thought: [...new Set(thoughts)].join(PARAGRAPH) } : {}),
    tool: call.tool,
    args: call.args,
    ...(hasRun ? { obs: [...texts].join(PARAGRAPH) } : {}),
  };
}

/** The format that the calls are written in. Plain messages fit several, and give none. */
function formatOf(events: LogEvent[]): LogFormat | undefined {
  const marked = events.filter(({ format }) => format !== undefined);
  return (marked.find(({ kind }) => kind === "call") ?? marked[0])?.format;
}

export function runOf(events: LogEvent[], fallback: LogFormat = "openai-chat"): Run {
  const { task, exchanges, notes: general } = pair(events);
  const lastAnswered = exchanges.findLastIndex(({ results }) => results.length > 0);
  const stepWarnings = exchanges.flatMap(({ call, results }, step): OwnWarning[] => {
    const lost = results.length === 0 && step < lastAnswered ? [notes.missingResult()] : [];
    return distinct([...call.notes, ...results.flatMap((answer) => answer.notes), ...lost]).map((note) => ({
      ...note,
      step,
    }));
  });
  return {
    format: formatOf(events) ?? fallback,
    trajectory: {
      ...(task.length > 0 ? { task: task.join(PARAGRAPH) } : {}),
      steps: exchanges.map((exchange, at) => stepOf(exchange, at <= lastAnswered)),
    },
    locations: exchanges.map(locationOf),
    warnings: [
      ...distinct(general),
      ...stepWarnings,
      ...(exchanges.length === 0 ? [notes.noToolCalls()] : []),
    ],
  };
}
