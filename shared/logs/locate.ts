import { ApiError } from "../schemas/errors.ts";
import { LIMITS } from "../schemas/limits.ts";
import { BrokenLine } from "./document.ts";
import { isEntry, readEntries } from "./entries.ts";
import { noted } from "./events.ts";
import {
  isNativeRecord,
  isNativeStep,
  isSteplessRecord,
  readNative,
  resemblesNative,
} from "./formats/native.ts";
import { readUserText } from "./harness.ts";
import { asObject, isObject, type JsonObject, mayHoldJson, parseEmbedded } from "./json.ts";
import { notes } from "./notes.ts";
import { namesOf, promptOf, readRequestFields, SYSTEM_KEY } from "./request.ts";
import { Conversations, openingOf, splitSessions, type Thread } from "./threads.ts";
import { readSpan, type Span } from "./traces/span.ts";
import type { Entry, LogEvent, Place, Reading } from "./types.ts";

const REQUEST_KEYS = ["request", "input", "inputs", "prompt"];
const HISTORY_KEYS = ["messages", "contents", "history", "values"];
const REPLY_KEYS = ["response", "output", "outputs", "steps"];
/** The order in which an object's keys are read. What the others hold of the same calls is a copy. */
const LEADING_KEYS = [...REQUEST_KEYS, ...HISTORY_KEYS, ...REPLY_KEYS];
/** Each run gets its own copy of shared fields, so this bounds what a small body can grow to. */
const MOST_SHARERS = 16;
/** Recursion is bounded even for a value that never was JSON text, or that nests JSON inside strings. */
const MAX_DEPTH = LIMITS.jsonDepth * 2;
/** More than the largest body holds of the smallest real entries. It bounds the work on a body of empty objects. */
const MAX_VISITS = 300_000;
/** Deeper than `{"runs": [record]}`, a record is more likely a tool's data, and must not fail the log around it. */
const MAX_NATIVE_DEPTH = 2;

/** What a value holds: entries that belong to a list further out, or conversations of its own. */
interface Found {
  loose: JsonObject[];
  threads: Thread[];
}

const NOTHING: Found = { loose: [], threads: [] };

function isEmpty({ loose, threads }: Found): boolean {
  return loose.length === 0 && threads.length === 0;
}

function threadsOf(entries: Entry[], placeOf: (index: number) => Place): Thread[] {
  const [first] = entries;
  if (!first) return [];
  const length = (entries.at(-1)?.index ?? 0) + 1;
  return splitSessions(readEntries(entries), length, (index = first.index) => placeOf(index));
}

/** Gives a request's own fields to the conversations that it holds. */
function share(fields: LogEvent[], threads: Thread[]): void {
  if (fields.length === 0) return;
  const unread = noted(notes.unreadContent("the tools, documents or system prompt that many runs share"));
  for (const [at, thread] of threads.entries())
    thread.events = [...(at < MOST_SHARERS ? fields : unread), ...thread.events];
}

/** LangGraph streams `[message, metadata]` and `[mode, data]`. */
function isTuple(list: unknown[]): boolean {
  return (
    list.length === 2 &&
    (typeof list[0] === "string" ? isObject(list[1]) : "langgraph_node" in asObject(list[1]))
  );
}

/** Finds the logs in a value, wherever a request, a response or an export has put them. */
export class Locator {
  readonly natives: Reading[] = [];
  readonly spans: Span[] = [];
  /** Whether any known message was seen, even one that says nothing, such as a system prompt. */
  sawEntry = false;
  private readonly path: (string | number)[] = [];
  private visits = 0;
  private readonly readsNative: boolean;

  constructor({ readsNative }: { readsNative: boolean }) {
    this.readsNative = readsNative;
  }

  threadsIn(value: unknown): Thread[] {
    return this.asThreads(this.visit(value));
  }

  private here(order = this.visits): Place {
    return { path: [...this.path], order };
  }

  private asThreads({ loose, threads }: Found): Thread[] {
    const entries = loose.map((value) => ({ value, index: 0 }));
    return [...threadsOf(entries, () => this.here()), ...threads];
  }

  private visit(raw: unknown): Found {
    if ((typeof raw !== "object" && !mayHoldJson(raw)) || raw instanceof BrokenLine) return NOTHING;
    if (++this.visits > MAX_VISITS)
      throw new ApiError("too_large", `The log has more than ${MAX_VISITS} entries. Split it.`);
    const value = parseEmbedded(raw);
    if (Array.isArray(value)) return this.visitList(value);
    if (!isObject(value)) return NOTHING;
    if (this.readsNative && this.path.length <= MAX_NATIVE_DEPTH && isNativeRecord(value)) {
      this.natives.push(readNative(value, this.here()));
      return NOTHING;
    }
    const span = readSpan(value, this.spans.length);
    if (span) {
      this.spans.push({ ...span, place: this.here() });
      for (const key of ["child_runs", "children", "observations", "spans"]) this.visitChild(key, value[key]);
      return NOTHING;
    }
    if (!isEntry(value)) return this.visitHolder(value);
    this.sawEntry = true;
    return { loose: [value], threads: [] };
  }

  private visitChild(key: string | number, value: unknown): Found {
    if (this.path.push(key) > MAX_DEPTH)
      throw new ApiError("too_deep", `The log nests more than ${LIMITS.jsonDepth} deep. Flatten it.`);
    const found = this.visit(value);
    this.path.pop();
    return found;
  }

  private visitList(list: unknown[]): Found {
    const whole = this.path.length === 0 ? list.filter((item) => !(item instanceof BrokenLine)) : [];
    if (whole.length > 0 && whole.every(isNativeStep)) return this.visit({ steps: whole });
    if (isTuple(list) && this.path.length > 0) return this.visitHolder({ ...list });
    const conversations = new Conversations();
    let entries: Entry[] = [];
    let hasKnownEntry = false;
    const orders: number[] = [];
    const placeOf = (index: number): Place => ({ path: [...this.path, index], order: orders[index] ?? 0 });
    const flush = (): void => {
      if (hasKnownEntry)
        for (const thread of threadsOf(entries, placeOf)) conversations.add(thread, { keepsTwins: true });
      entries = [];
      hasKnownEntry = false;
    };
    const nativesBefore = this.natives.length;
    const unknown: number[] = [];
    list.forEach((item, index) => {
      orders.push(this.visits + 1);
      if (item instanceof BrokenLine) return;
      const before = this.natives.length + this.spans.length;
      const found = this.visitChild(index, item);
      if (found.threads.length > 0) flush();
      for (const thread of found.threads) conversations.add(thread, { index, keepsTwins: true });
      for (const value of found.loose) entries.push({ value, index });
      hasKnownEntry ||= found.loose.length > 0;
      if (!isEmpty(found) || this.natives.length + this.spans.length > before) return;
      unknown.push(index);
      if (isObject(item)) entries.push({ value: item, index });
    });
    flush();
    // Among native records, one that is not valid must fail the body, and never be passed over.
    if (this.natives.slice(nativesBefore).some(({ run }) => run.trajectory.steps.length > 0)) {
      for (const index of unknown.filter((at) => this.path.length === 0 || resemblesNative(list[at]))) {
        this.natives.push(readNative(list[index], placeOf(index)));
      }
    }
    return { loose: [], threads: conversations.threads };
  }

  private visitHolder(holder: JsonObject): Found {
    const known = this.natives.length + this.spans.length;
    const others = Object.keys(holder).filter((key) => !LEADING_KEYS.includes(key) && !SYSTEM_KEY.test(key));
    const children = [...LEADING_KEYS.filter((key) => key in holder), ...others]
      .map((key) => ({ key, found: this.visitChild(key, holder[key]) }))
      .filter(({ found }) => !isEmpty(found));
    const prompt = promptOf(holder);
    const holdsRuns = this.natives.length + this.spans.length > known;
    if (children.length === 0) return holdsRuns ? NOTHING : this.withoutMessages(holder, prompt);
    const fields = readRequestFields(holder);
    const isWrapper = children.every(({ found }) => found.threads.length === 0);
    if (isWrapper && prompt === undefined && fields.length === 0)
      return { loose: children.flatMap(({ found }) => found.loose), threads: [] };

    const conversations = new Conversations();
    const hasLeadingKey = LEADING_KEYS.includes(children[0]?.key ?? "");
    let hasReply = false;
    for (const { key, found } of children) {
      const isReply: boolean =
        !hasReply && REPLY_KEYS.includes(key) && REQUEST_KEYS.includes(children[0]?.key ?? "");
      hasReply ||= isReply;
      for (const thread of this.asThreads(found)) {
        const isCopy =
          hasLeadingKey &&
          !LEADING_KEYS.includes(key) &&
          openingOf(thread) !== undefined &&
          conversations.holds(thread);
        if (!isCopy) conversations.add(thread, { isReply });
      }
    }
    const [first] = conversations.threads;
    if (first && prompt !== undefined && openingOf(first) === undefined)
      first.events = [...readUserText(prompt), ...first.events];
    if (first && holder.previous_response_id) markSequel(first);
    share(fields, conversations.threads);
    if (first && conversations.threads.length === 1) {
      const { id, identity } = namesOf(holder);
      Object.assign(first, { id: id ?? first.id, identity: identity ?? first.identity });
    }
    return { loose: [], threads: conversations.threads };
  }

  /** A request whose whole input is one string, a record with no step, or a conversation with no message. */
  private withoutMessages(holder: JsonObject, prompt: string | undefined): Found {
    const isListed = typeof this.path.at(-1) === "number" && this.path.length <= MAX_NATIVE_DEPTH;
    if (this.readsNative && (isListed || this.path.length === 0) && isSteplessRecord(holder)) {
      this.natives.push(readNative(holder, this.here()));
      return NOTHING;
    }
    const isRequest = prompt !== undefined && holder.model !== undefined && !("steps" in holder);
    const isEmptyRun = isListed && Array.isArray(holder.messages) && holder.messages.length === 0;
    if (!isRequest && !isEmptyRun) return NOTHING;
    this.sawEntry = true;
    const events = [...readRequestFields(holder), ...readUserText(prompt ?? "")];
    const thread = { ...namesOf(holder), events, length: 1, isWhole: !isRequest, places: [this.here()] };
    if (holder.previous_response_id) markSequel(thread);
    return { loose: [], threads: [thread] };
  }
}

function markSequel(thread: Thread): void {
  thread.isSequel = true;
  thread.events = [...noted(notes.partialHistory()), ...thread.events];
}
