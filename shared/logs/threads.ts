import { callSignature, isCall } from "./events.ts";
import type { LogEvent, Place } from "./types.ts";

/** The events of one conversation, or of the piece of it that one list in the log holds. */
export interface Thread {
  events: LogEvent[];
  /** How many positions its lists take up, so that a reply can be numbered after its request. */
  length: number;
  /** A session or a trace, which never continues the thread before it. */
  isWhole?: boolean;
  /** A request that names the response it follows, so its user message does not start a conversation. */
  isSequel?: boolean;
  /** What the log calls it. */
  id?: string | undefined;
  /** Threads that differ in this are never one conversation. */
  identity?: string | undefined;
  places?: Place[];
  /** The events of copies that were merged into it. */
  spare?: LogEvent[];
}

/** A conversation is compared with this many earlier ones that open the same way. It keeps merging linear. */
const CANDIDATES = 16;

function isHappening({ kind }: LogEvent): boolean {
  return kind === "user" || kind === "assistant" || kind === "call" || kind === "result";
}

function areApart({ identity: first }: Thread, { identity: second }: Thread): boolean {
  return first !== undefined && second !== undefined && first !== second;
}

function lastReplyOf({ events }: Thread): string | undefined {
  const last = events.findLast(isHappening);
  return last?.kind === "assistant" ? last.text : undefined;
}

/** Notes where a merged piece stood, and keeps what it said that the thread leaves out. */
function absorb(thread: Thread, piece: Thread, leftOut: LogEvent[]): void {
  thread.id ??= piece.id;
  thread.identity ??= piece.identity;
  thread.places ??= [];
  thread.spare ??= [];
  for (const place of piece.places ?? []) thread.places.push(place);
  for (const event of [...leftOut, ...(piece.spare ?? [])]) thread.spare.push(event);
}

export function openingOf({ events }: Thread): string | undefined {
  const first = events.find((event) => isHappening(event) && event.kind !== "assistant");
  return first?.kind === "user" ? first.text : undefined;
}

/** What happened, less the reasoning, which requests and responses log differently. */
function* outline({ events }: Thread): Generator<string> {
  let hasAnswer = false;
  for (const event of events) {
    if (!isHappening(event)) continue;
    if (event.kind === "user" && hasAnswer) yield "answer";
    hasAnswer = event.kind === "assistant";
    if (event.kind === "call") yield callSignature(event);
    else if (event.kind === "user" || event.kind === "result") yield `${event.kind} ${event.text}`;
  }
  if (hasAnswer) yield "answer";
}

/** Which of two threads tells more of the same conversation, or undefined where they part ways. */
function compare(first: Thread, second: Thread): "first" | "second" | "same" | undefined {
  const others = outline(second);
  for (const happening of outline(first)) {
    const other = others.next();
    if (other.done) return "first";
    if (other.value !== happening) return undefined;
  }
  return others.next().done ? "same" : "second";
}

/** Merges the pieces of a log into conversations: requests repeat their history, and replies and updates continue it. */
export class Conversations {
  readonly threads: Thread[] = [];
  private readonly byOpening = new Map<string, Thread[]>();
  private readonly byCallId = new Map<string, Thread>();
  private readonly calls = new Map<Thread, Set<string>>();
  private latest: Thread | undefined;

  /**
   * `index` places a continuation at the line that holds it, rather than after the thread's end.
   * `isReply` says that its unanswered calls are new, even where they repeat one.
   * `keepsTwins` counts an exact copy as another run.
   */
  add(thread: Thread, options: { index?: number; isReply?: boolean; keepsTwins?: boolean } = {}): void {
    const opening = thread.isSequel ? undefined : openingOf(thread);
    const continued = opening === undefined && !thread.isWhole ? this.ownerOf(thread) : undefined;
    if (continued && !areApart(continued, thread)) this.extend(continued, thread, options);
    else if (opening === undefined) this.start(thread);
    else this.restate(opening, thread, options.keepsTwins ?? false);
  }

  /** Whether every call of a thread is already here, by id. */
  holds({ events }: Thread): boolean {
    const calls = events.filter(isCall);
    return calls.length > 0 && calls.every(({ id }) => id !== undefined && this.byCallId.has(id));
  }

  private ownerOf({ events }: Thread): Thread | undefined {
    const answer = events.find(({ kind }) => kind === "result" || kind === "call");
    return (answer?.kind === "result" ? this.byCallId.get(answer.id ?? "") : undefined) ?? this.latest;
  }

  private start(thread: Thread): void {
    this.threads.push(thread);
    this.remember(thread, thread.events);
  }

  private restate(opening: string, thread: Thread, keepsTwins: boolean): void {
    const candidates = this.byOpening.get(opening) ?? [];
    for (const earlier of candidates) {
      const fuller = areApart(earlier, thread) ? undefined : compare(earlier, thread);
      if (fuller === undefined) continue;
      if (fuller === "same" && (keepsTwins || lastReplyOf(earlier) !== lastReplyOf(thread))) continue;
      absorb(earlier, thread, fuller === "second" ? earlier.events : thread.events);
      if (fuller === "second") Object.assign(earlier, { events: thread.events, length: thread.length });
      this.remember(earlier, thread.events);
      return;
    }
    this.byOpening.set(opening, [thread, ...candidates.slice(0, CANDIDATES - 1)]);
    this.start(thread);
  }

  private extend(
    thread: Thread,
    piece: Thread,
    { index, isReply }: { index?: number; isReply?: boolean },
  ): void {
    const known = this.calls.get(thread);
    const answered = new Set(piece.events.flatMap((event) => (event.kind === "result" ? event.id : [])));
    const repeated: LogEvent[] = [];
    let thoughts: LogEvent[] = [];
    for (const event of piece.events) {
      if (piece.isSequel && event.kind === "note" && event.note.code === "partial_history") continue;
      const placed = { ...event, index: index ?? thread.length + (event.index ?? 0) };
      if (event.kind === "assistant") {
        thoughts.push(placed);
        continue;
      }
      const isRepeat =
        isCall(event) &&
        (!isReply || answered.has(event.id)) &&
        known?.has(`${event.id} ${callSignature(event)}`);
      for (const kept of [...thoughts, placed]) (isRepeat ? repeated : thread.events).push(kept);
      thoughts = [];
    }
    for (const thought of thoughts) thread.events.push(thought);
    thread.length += piece.length;
    absorb(thread, piece, repeated);
    this.remember(thread, piece.events);
  }

  private remember(thread: Thread, events: LogEvent[]): void {
    const known = this.calls.get(thread) ?? new Set();
    for (const made of events.filter(isCall)) {
      if (made.id === undefined) continue;
      known.add(`${made.id} ${callSignature(made)}`);
      this.byCallId.set(made.id, thread);
    }
    this.calls.set(thread, known);
    this.latest = thread;
  }
}

/** Splits a list's events where the log says that another session starts. */
export function splitSessions(
  events: LogEvent[],
  length: number,
  placeOf: (index?: number) => Place,
): Thread[] {
  let thread: Thread = { events: [], length, places: [placeOf()] };
  const threads = [thread];
  for (const event of events) {
    if (event.kind !== "new-session") thread.events.push(event);
    // What stands before the first session, and is no conversation, is its preamble.
    else if (!thread.isWhole && !thread.events.some(isHappening))
      Object.assign(thread, { isWhole: true, id: event.id });
    else {
      thread = { events: [], length, isWhole: true, id: event.id, places: [placeOf(event.index)] };
      threads.push(thread);
    }
  }
  return threads.filter(({ events, isWhole }) => events.length > 0 || isWhole);
}
