import type { ContextKind, LogLocation, ToolDefinition, Trajectory } from "../schemas/trajectory.ts";
import type { OwnWarning } from "../schemas/verdict.ts";
import type { JsonObject } from "./json.ts";
import type { Coverage } from "./ledger/coverage.ts";
import type { Path } from "./ledger/texts.ts";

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
  "gemini-cli",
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
  /** What a native record holds under `profile`, not yet checked. */
  profile?: unknown;
  warnings: OwnWarning[];
}

/** Where a run, or a piece of one, starts in the log. `order` sorts places as the log does. */
export interface Place {
  path: Path;
  order: number;
}

/** A run, with what it takes to account for the log's text. */
export interface Reading {
  run: Run;
  coverage: Coverage;
  places: Place[];
  /** Trusted text that the run may have no field for: the user's, the agent's and the harness's own words. */
  setAside: string[];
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
  /** The entry or block that the result came in. Whatever other text it holds is read with the result. */
  holder?: unknown;
  /** It was sent as a user's message, and is context unless a call awaits it. */
  mayBeContext?: boolean;
}

export interface SpeechEvent extends Origin {
  kind: Speaker;
  text: string;
  /** Reasoning can be a step's thought, and is never the answer. */
  isReasoning?: boolean;
}

/** Third-party text outside a tool's result. */
export interface ContextEvent extends Origin {
  kind: "context";
  source: ContextKind;
  name: string | undefined;
  text: string;
  /** It sums up earlier turns, which the log may not hold. */
  isSummary?: boolean;
}

export type Speaker = "user" | "assistant" | "system";

/** What every format is reduced to, before calls are paired with their results. */
export type LogEvent =
  | CallEvent
  | ResultEvent
  | SpeechEvent
  | ContextEvent
  | (Origin & { kind: "tool"; definition: ToolDefinition })
  /** Text that a reader knows to be the harness's own, or to reach no model. */
  | (Origin & { kind: "aside"; text: string })
  /** Text whose pieces are other events. */
  | (Origin & { kind: "parted"; text: string })
  | (Origin & { kind: "note"; note: Note })
  | (Origin & { kind: "new-session"; id?: string | undefined });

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
