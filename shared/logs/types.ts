import type { LogLocation, Trajectory } from "../schemas/trajectory.ts";
import type { OwnWarning } from "../schemas/verdict.ts";
import type { JsonObject } from "./json.ts";

export const LOG_FORMATS = [
  "native",
  "openai-chat",
  "openai-responses",
  "anthropic",
  "gemini",
  "bedrock",
  "vercel-ai",
  "langchain",
  "otel",
  "mcp",
  "claude-code",
  "codex",
  "agentdojo",
] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

export interface Run {
  format: LogFormat;
  /** The id of the record, session or trace, where the log gives one. */
  id?: string;
  /** Validated, except that it may hold nothing to check: see `isCheckable`. */
  trajectory: Trajectory;
  /** Where each step is in the log. Empty for a native record, whose steps are their own index. */
  locations: LogLocation[];
  /** Where each entry of `contextOf(trajectory)` is: the context, and then the tools. */
  contextLocations?: LogLocation[];
  answerLocation?: LogLocation;
  warnings: OwnWarning[];
}

/** A warning that does not know its step yet. */
export type Note = Omit<OwnWarning, "step">;

interface Origin {
  /** The position of the message, line or span that the event came from. */
  index?: number | undefined;
  format?: LogFormat | undefined;
}

export interface CallEvent extends Origin {
  kind: "call";
  id: string | undefined;
  tool: string;
  args: unknown;
  notes: Note[];
}

export interface ResultEvent extends Origin {
  kind: "result";
  id: string | undefined;
  tool: string | undefined;
  text: string;
  notes: Note[];
}

export type Speaker = "user" | "assistant";

/** What every format is reduced to, before calls are paired with their results. */
export type LogEvent =
  | CallEvent
  | ResultEvent
  | (Origin & { kind: Speaker; text: string })
  | (Origin & { kind: "note"; note: Note })
  | (Origin & { kind: "new-session" });

/** One message, item, frame or line of a log. */
export interface Entry {
  value: JsonObject;
  index: number;
}

/** Lets a reader hand back what its format borrows from others, such as Anthropic blocks in a LangChain message. */
export interface Nested {
  content(role: unknown, content: unknown): LogEvent[];
  entry(value: JsonObject): LogEvent[];
}

export interface Reader {
  format: LogFormat;
  /** Whether an entry has a mark that only this format has. */
  claims(entry: JsonObject): boolean;
  /** Work that needs the whole list: joining a stream's fragments and dropping repeats. */
  prepare?(entries: Entry[]): Entry[];
  read(entry: JsonObject, nested: Nested): LogEvent[];
  /** Reads one block of a message's content, or gives undefined for another format's block. */
  readPart?(part: JsonObject): LogEvent[] | undefined;
}
