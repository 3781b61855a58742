import { exceedsJsonDepth } from "../json/depth.ts";
import { ApiError } from "../schemas/errors.ts";
import { LIMITS } from "../schemas/limits.ts";
import { mendLiterals } from "./literals.ts";

/** Holds the place of a line that is not JSON, so that the lines after it keep their positions. */
export class BrokenLine {
  readonly line: number;
  /** It is the last line, and never ends. */
  readonly isCutOff: boolean;

  constructor(line: number, isCutOff = false) {
    this.line = line;
    this.isCutOff = isCutOff;
  }
}

export interface Document {
  /** The one JSON value, or the list of them, with a `BrokenLine` for each that could not be parsed. */
  value: unknown;
}

/** What may stand between values: space, byte-order marks of joined files, a code fence, and the framing of server-sent events. */
const GAP = /\s+|\0+(?=\s*$)|\0{1,3}(?!\0)|(?:event|id|retry)?:.*|data: ?(?:\[DONE\])?|```\w*/y;
/** Reading goes on after the zeros that a crash leaves in a file, or else at the next line that opens a value. */
const RESUME = /\0+|[\r\n](?=(?:data: ?)?[[{])/g;
const LINE_BREAK = /\r\n?|\n/g;
/** Beyond either, the text is no log with some torn lines. They also keep the work linear. */
const MOST_BROKEN_LINES = 1000;
const MOST_PASSES = 4;

function skipGap(text: string, from: number): number {
  let at = from;
  for (GAP.lastIndex = at; GAP.test(text); ) at = GAP.lastIndex;
  return at;
}

/** Where the object or array that opens at `start` ends, or where it is plain that it never will. */
function endOfValue(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\n") return at;
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") {
      if (--depth === 0 || /^\r?\n(?:\{|\s*data:)/.test(text.slice(at + 1, at + 10))) return at + 1;
    }
  }
  return text.length;
}

function breaksIn(text: string): number {
  let count = 0;
  for (LINE_BREAK.lastIndex = 0; LINE_BREAK.test(text); ) count++;
  return count;
}

interface Fault {
  offset: number;
  cause: string;
}

function parseValue(text: string, start: number, end: number): { value: unknown } | Fault {
  if (end === start) return { offset: start, cause: "expected an object or an array" };
  const source = text.slice(start, end);
  if (exceedsJsonDepth(source))
    throw new ApiError("too_deep", `The JSON nests more than ${LIMITS.jsonDepth} deep. Flatten it.`);
  try {
    return { value: JSON.parse(mendLiterals(source)) };
  } catch (error) {
    const { message } = error as SyntaxError;
    // The engine's message can quote the log, which must not reach a terminal or a server's own log.
    const cause = /position \d/.test(message)
      ? message.replace(/ in JSON.*| at position.*/s, "")
      : "the value that starts there is malformed or cut off";
    return { offset: start + Number(/position (\d+)/.exec(message)?.[1] ?? 0), cause };
  }
}

function invalid(text: string, { offset, cause }: Fault): ApiError {
  return new ApiError(
    "invalid_json",
    `The log is not valid JSON at line ${breaksIn(text.slice(0, offset)) + 1}: ${cause}. Send JSON or JSON Lines.`,
  );
}

/** Parses one JSON value, JSON Lines, values written one after another, or a recorded event stream. */
export function parseDocument(text: string): Document {
  const values: unknown[] = [];
  const faults: Fault[] = [];
  const counted = { line: 1, upTo: 0 };
  let wasted = 0;
  for (let at = skipGap(text, 0); at < text.length; ) {
    const end = text[at] === "{" || text[at] === "[" ? endOfValue(text, at) : at;
    const parsed = parseValue(text, at, end);
    if ("value" in parsed) {
      values.push(parsed.value);
      at = skipGap(text, end);
      continue;
    }
    wasted += end - at;
    // The lines of one printed document mean nothing apart from it.
    const isPrinted = values.length === 0 && /^[[{]\s*[\r\n]/.test(text.slice(at, at + 80));
    if (faults.push(parsed) > MOST_BROKEN_LINES || wasted > MOST_PASSES * text.length || isPrinted)
      throw invalid(text, faults[0] ?? parsed);
    RESUME.lastIndex = at;
    const next = RESUME.test(text) ? RESUME.lastIndex : text.length;
    counted.line += breaksIn(text.slice(counted.upTo, at));
    counted.upTo = at;
    values.push(new BrokenLine(counted.line, next === text.length && end > at));
    at = skipGap(text, next);
  }
  if (faults[0] && faults.length === values.length) throw invalid(text, faults[0]);
  if (values.length === 0) throw new ApiError("invalid_json", "The log is empty. Send JSON or JSON Lines.");
  return { value: values.length === 1 ? values[0] : values };
}
