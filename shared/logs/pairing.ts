import { ApiError } from "../schemas/errors.ts";
import { LIMITS } from "../schemas/limits.ts";
import { call, callSignature, told } from "./events.ts";
import { notes } from "./notes.ts";
import type { CallEvent, ContextEvent, LogEvent, Note, ResultEvent, SpeechEvent } from "./types.ts";

/** A call with all that belongs to it. */
export interface Exchange {
  call: CallEvent;
  /** More than one where a background task reports later. */
  results: ResultEvent[];
  /** What the user and the agent said since the call before. */
  user: string[];
  thoughts: string[];
  /** The log holds only the result, and the call stands in for the one that is missing. */
  isOrphan?: boolean;
}

export interface Paired {
  task: string[];
  exchanges: Exchange[];
  /** What the user said after the last call. */
  closing: string[];
  /** Each with the number of calls that came before it. */
  context: (ContextEvent & { before: number })[];
  /** The pieces of the last reply, if no call follows it. */
  answer: SpeechEvent[];
  notes: Note[];
}

export function checkStepCount(count: number): void {
  if (count <= LIMITS.trajectorySteps) return;
  throw new ApiError(
    "too_large",
    `A run in the log has more than ${LIMITS.trajectorySteps} tool calls. Split it, or send its last part.`,
  );
}

/** Gives each result to an unanswered call: by id, then by name, then by position. */
class OpenCalls {
  private readonly latestById = new Map<string, Exchange>();
  /** The unanswered calls of the latest turn. Earlier ones were abandoned, and only their id can claim a result. */
  private turn: Exchange[] = [];
  private isTurnOver = false;

  add(exchange: Exchange): void {
    if (this.isTurnOver) this.turn = [];
    this.isTurnOver = false;
    this.turn.push(exchange);
    if (exchange.call.id !== undefined) this.latestById.set(exchange.call.id, exchange);
  }

  endTurn(): void {
    this.isTurnOver = true;
  }

  /** Whether a stream has logged an unanswered call again. */
  isRepeat(made: CallEvent): boolean {
    const earlier = made.id === undefined ? undefined : this.latestById.get(made.id);
    if (!earlier || earlier.results.length > 0 || earlier.call.index === made.index) return false;
    return callSignature(earlier.call) === callSignature(made);
  }

  take({ id, tool }: ResultEvent): Exchange | undefined {
    const known = id === undefined ? undefined : this.latestById.get(id);
    const candidates = known ? this.turn.filter((open) => open.call.id === id) : this.turn;
    const taken = candidates.find((open) => open.call.tool === tool) ?? candidates[0] ?? known;
    this.turn = this.turn.filter((open) => open !== taken);
    return taken;
  }
}

export function pair(events: LogEvent[]): Paired {
  const paired: Paired = { task: [], exchanges: [], closing: [], context: [], answer: [], notes: [] };
  const open = new OpenCalls();
  let thoughts: string[] = [];
  let hasAgentSpoken = false;
  let isReplyOver = false;
  let lastResultIndex: number | undefined | null = null;

  const begin = (made: CallEvent): Exchange => {
    const exchange = { call: made, results: [], user: paired.closing, thoughts };
    checkStepCount(paired.exchanges.push(exchange));
    paired.closing = [];
    paired.answer = [];
    thoughts = [];
    return exchange;
  };

  const addContext = (event: ContextEvent): void => {
    const before = paired.exchanges.length;
    if (event.isSummary && before === 0) paired.notes.push(notes.partialHistory());
    if (event.text !== "") paired.context.push({ ...event, before });
    isReplyOver ||= event.index !== paired.answer.at(-1)?.index;
  };

  for (const event of events) {
    if (event.kind === "note") paired.notes.push(event.note);
    else if (event.kind === "context") addContext(event);
    else if (event.kind === "assistant") {
      if (!event.isReasoning) {
        if (isReplyOver) paired.answer = [];
        paired.answer.push(event);
        isReplyOver = false;
      }
      thoughts.push(event.text);
      hasAgentSpoken = paired.task.length > 0;
    } else if (event.kind === "user") {
      (hasAgentSpoken || paired.exchanges.length > 0 ? paired.closing : paired.task).push(event.text);
      thoughts = [];
      isReplyOver = true;
      open.endTurn();
    } else if (event.kind === "call") {
      // A provider's own tool is answered inside the message that may go on to make other calls.
      if (lastResultIndex !== null && lastResultIndex !== event.index) open.endTurn();
      lastResultIndex = null;
      if (open.isRepeat(event)) [thoughts, paired.answer] = [[], []];
      else open.add(begin(event));
    } else if (event.kind === "result") {
      lastResultIndex = event.index;
      const answered = open.take(event);
      if (answered) answered.results.push(event);
      else if (event.mayBeContext) {
        for (const output of told("document", "tool output", event.text))
          addContext({ ...output, index: event.index });
      } else {
        const orphan = begin({ ...call(event.id, event.tool, undefined), notes: [notes.missingCall()] });
        open.add(orphan);
        open.take(event);
        Object.assign(orphan, { results: [event], isOrphan: true });
      }
    }
  }
  return paired;
}
