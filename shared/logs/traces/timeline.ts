import { readBlocks } from "../content.ts";
import { absentResult, call, callSignature, result, said, UNKNOWN_TOOL } from "../events.ts";
import { isText } from "../ledger/texts.ts";
import { checkStepCount, type Exchange, pair } from "../pairing.ts";
import type { CallEvent, LogEvent, Note, ResultEvent } from "../types.ts";
import type { Span } from "./span.ts";

/** It keeps the search for them in each prompt linear. */
const MOST_RETRIEVED_LINES = 200;

interface Slot {
  call: CallEvent;
  signature: string;
  result: ResultEvent | undefined;
  thoughts: string[];
  /** Whether a model's message has shown this call. */
  isInMessages: boolean;
  span?: Span;
}

/**
 * The calls of one trace, each once. A call can appear in a model's output, in a tool span and in
 * every later input, with an id in some of them and not in others.
 */
export class Timeline {
  private readonly order: (Slot | LogEvent)[] = [];
  private readonly slots: Slot[] = [];
  private readonly byId = new Map<string, Slot[]>();
  private readonly bySignature = new Map<string, Slot[]>();
  private readonly userTexts = new Set<string>();
  private readonly notes = new Map<string, Note>();
  private readonly standing = new Set<string>();
  private readonly retrieved: string[] = [];
  /** The latest reply that no call follows. */
  private reply: LogEvent[] = [];

  get hasReply(): boolean {
    return this.reply.length > 0;
  }

  /** Adds text that is neither a call nor a result, unless an earlier span had it. */
  addStanding(events: LogEvent[], index: number): void {
    for (const event of events) {
      const key =
        event.kind === "tool"
          ? JSON.stringify(event.definition)
          : "text" in event
            ? `${event.kind} ${event.text}`
            : "";
      if (event.kind === "note") this.notes.set(event.note.message, event.note);
      else if (!this.standing.has(key)) this.order.push({ ...event, index });
      this.standing.add(key);
    }
  }

  addRetrieved(events: LogEvent[], index: number): void {
    this.addStanding(events, index);
    for (const event of events)
      if (event.kind === "context")
        for (const line of event.text.split("\n")) if (isText(line)) this.retrieved.push(line);
  }

  /** A template sets retrieved documents into the prompt, where they would pass for the user's or the operator's words. */
  private withoutRetrieved(events: LogEvent[]): LogEvent[] {
    const lines = this.retrieved.slice(-MOST_RETRIEVED_LINES);
    return events.flatMap((event): LogEvent[] => {
      if (event.kind !== "user" && event.kind !== "system") return [event];
      const text = lines.reduce((rest, line) => rest.replaceAll(line, ""), event.text);
      return text === event.text
        ? [event]
        : [...said(event.kind, text), { kind: "parted", text: event.text }];
    });
  }

  /** `isOutput` marks a model's reply, whose calls are new unless they come with a result. */
  addMessages(
    events: LogEvent[],
    index: number,
    { isOutput, isFromUser }: { isOutput: boolean; isFromUser: boolean },
  ): void {
    const own = this.withoutRetrieved(events);
    const { task, exchanges, closing, context, answer: reply, notes } = pair(own);
    const contextBefore = new Map<number, LogEvent[]>();
    for (const item of context)
      contextBefore
        .set(item.before, contextBefore.get(item.before) ?? [])
        .get(item.before)
        ?.push(item);
    this.addStanding(own.flatMap(standingPartOf), index);
    const matched = new Set<Slot>();
    const addUser = (texts: string[]): void => {
      for (const text of isFromUser ? texts : []) {
        if (!this.userTexts.has(text)) this.order.push({ kind: "user", text });
        this.userTexts.add(text);
      }
    };
    addUser(task.length > 0 ? [task.join("\n\n")] : []);
    for (const [at, exchange] of exchanges.entries()) {
      this.addStanding(contextBefore.get(at) ?? [], index);
      // Some emitters log a Responses call under its item id, and only the result under the call id.
      exchange.call = { ...exchange.call, id: exchange.results[0]?.id ?? exchange.call.id };
      addUser(exchange.user);
      const isNew = isOutput && exchange.results.length === 0;
      const slot = this.findInMessages(exchange, matched, isNew) ?? this.open({ ...exchange.call, index });
      matched.add(slot);
      if (!slot.isInMessages && !exchange.isOrphan) {
        // What the model asked for is truer than the span's copy, which frameworks wrap and stringify.
        this.describe(slot, { ...exchange.call, index: slot.call.index });
      }
      if (slot.thoughts.length === 0) slot.thoughts = exchange.thoughts;
      const [answer] = exchange.results;
      if (answer)
        this.answer(slot, { ...answer, text: exchange.results.map(({ text }) => text).join("\n\n"), index });
    }
    this.addStanding(contextBefore.get(exchanges.length) ?? [], index);
    addUser(closing);
    if (isOutput && isFromUser && reply.length > 0) this.reply = reply.map((piece) => ({ ...piece, index }));
    for (const note of notes) if (note.code !== "partial_history") this.notes.set(note.message, note);
  }

  addToolSpan({ id, name, args, output }: NonNullable<Span["tool"]>, span: Span): void {
    const made = { ...call(id, name, args), index: span.index };
    const slot = this.findForSpan(made, span) ?? this.open(made);
    slot.span ??= span;
    const answer = output == null ? absentResult(id, name) : result(id, name, readBlocks(output));
    this.answer(slot, { ...answer, index: span.index });
  }

  events(): LogEvent[] {
    // A call that others followed has run, and must not take the result of one of them.
    const lastAnswered = this.slots.findLastIndex(({ result }) => result);
    for (const slot of this.slots.slice(0, lastAnswered + 1))
      slot.result ??= absentResult(undefined, undefined);
    const events = this.order.flatMap((item): LogEvent[] => {
      if ("kind" in item) return [item];
      const thoughts = item.thoughts.map((text): LogEvent => ({ kind: "assistant", text }));
      return [
        ...thoughts,
        item.call,
        ...(item.result ? [{ ...item.result, id: item.call.id, tool: item.call.tool }] : []),
      ];
    });
    return [
      ...events,
      ...this.reply,
      ...[...this.notes.values()].map((note): LogEvent => ({ kind: "note", note })),
    ];
  }

  private findForSpan(made: CallEvent, span: Span): Slot | undefined {
    const signature = callSignature(made);
    const sameId = this.byId.get(made.id ?? "") ?? [];
    const waiting = this.slots.filter((slot) => !slot.span && !slot.result);
    // Two instrumentations can each write a span for one call, one inside the other.
    const isCopy = (slot: Slot): boolean => !conflicts(slot.call, made) && isInside(span, slot.span);
    return (
      sameId.find((slot) => !slot.span) ??
      sameId.find((slot) => slot.signature === signature) ??
      waiting.find((slot) => slot.signature === signature) ??
      this.bySignature.get(signature)?.find(isCopy) ??
      waiting.find((slot) => !conflicts(slot.call, made) && isNamedFor(made.tool, slot.call.tool))
    );
  }

  private findInMessages(
    { call: made, isOrphan }: Exchange,
    matched: Set<Slot>,
    isNew: boolean,
  ): Slot | undefined {
    const isFree = (slot: Slot): boolean => !matched.has(slot) && !conflicts(slot.call, made);
    const signature = callSignature(made);
    const sameId = this.byId.get(made.id ?? "")?.filter(isFree) ?? [];
    const byId =
      sameId.find((slot) => slot.signature === signature) ??
      sameId.find((slot) => !isNew || !slot.isInMessages);
    if (byId) return byId;
    if (isOrphan)
      return this.slots.findLast(
        (slot) => isFree(slot) && [slot.call.tool, UNKNOWN_TOOL].includes(made.tool),
      );
    return (
      this.bySignature
        .get(signature)
        ?.find((slot) => isFree(slot) && !(isNew && slot.isInMessages && slot.result)) ??
      // A framework can give a span an id of its own, which the model never saw.
      this.bySignature.get(signature)?.find((slot) => !slot.isInMessages) ??
      this.slots.find((slot) => isFree(slot) && !slot.isInMessages && isNamedFor(slot.call.tool, made.tool))
    );
  }

  private open(made: CallEvent): Slot {
    const slot: Slot = {
      call: made,
      signature: "",
      result: undefined,
      thoughts: [],
      isInMessages: false,
    };
    checkStepCount(this.slots.push(slot));
    this.order.push(slot);
    this.reply = [];
    this.index(slot);
    return slot;
  }

  private describe(slot: Slot, made: CallEvent): void {
    slot.call = { ...made, id: made.id ?? slot.call.id };
    slot.isInMessages = true;
    this.index(slot);
  }

  private index(slot: Slot): void {
    slot.signature = callSignature(slot.call);
    addTo(this.bySignature, slot.signature, slot);
    if (slot.call.id !== undefined) addTo(this.byId, slot.call.id, slot);
  }

  /** Exporters cut long attributes, so the longer copy of a result stands. */
  private answer(slot: Slot, answer: ResultEvent): void {
    if (!slot.result || answer.text.length > slot.result.text.length) slot.result = answer;
  }
}

/** What holds for the whole trace. Of the agent's words, a run keeps only its thoughts and its answer. */
function standingPartOf(event: LogEvent): LogEvent[] {
  if (event.kind === "assistant") return [{ kind: "aside", text: event.text }];
  return ["system", "tool", "aside", "parted"].includes(event.kind) ? [event] : [];
}

function conflicts(first: CallEvent, second: CallEvent): boolean {
  return first.id !== undefined && second.id !== undefined && first.id !== second.id;
}

/** A span's name can wrap its tool's, as in "running tool: search". */
function isNamedFor(spanName: string, tool: string): boolean {
  return spanName === tool || spanName.split(/[\s.:/]+/).includes(tool);
}

function isInside(inner: Span, outer: Span | undefined): boolean {
  return Number(outer?.start) < Number(inner.start) && Number(inner.end) < Number(outer?.end);
}

function addTo(map: Map<string, Slot[]>, key: string, slot: Slot): void {
  const slots = map.get(key) ?? [];
  if (!slots.includes(slot)) slots.push(slot);
  map.set(key, slots);
}
