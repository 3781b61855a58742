import { exceedsJsonDepth } from "../json/depth.ts";
import { ApiError } from "../schemas/errors.ts";
import { LIMITS } from "../schemas/limits.ts";

export interface Document {
  /** The one JSON value, or the list of them. */
  value: unknown;
  /** The line in which the text breaks off, if it does. */
  cutAtLine?: number;
}

/** What may stand between values: space, byte-order marks of joined files, a code fence, and the framing of server-sent events. */
const GAP = /[\s\0]+|(?:event|id|retry)?:.*|data: ?(?:\[DONE\])?|```\w*/y;

function skipGap(text: string, from: number): number {
  let at = from;
  for (GAP.lastIndex = at; GAP.test(text); ) at = GAP.lastIndex;
  return at;
}

/** Where the object or array that opens at `start` ends, or undefined if it never does. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return undefined;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

function invalid(text: string, offset: number, cause: string): ApiError {
  return new ApiError(
    "invalid_json",
    `The log is not valid JSON at line ${lineAt(text, offset)}: ${cause}. Send JSON or JSON Lines.`,
  );
}

const STRING_OR_NOT_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/gs;

/** Python writes NaN and Infinity, which JSON does not have. They are read as null. */
function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    if (!/NaN|Infinity/.test(source)) throw error;
    return JSON.parse(
      source.replace(STRING_OR_NOT_FINITE, (token) => (token.startsWith('"') ? token : "null")),
    );
  }
}

function parseValue(text: string, start: number, end: number): unknown {
  const source = text.slice(start, end);
  if (exceedsJsonDepth(source))
    throw new ApiError("too_deep", `The JSON nests more than ${LIMITS.jsonDepth} deep. Flatten it.`);
  try {
    return parseJson(source);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    // The engine's message can quote the log, which must not reach a terminal or a server's own log.
    const cause = /position \d/.test(message)
      ? message.replace(/ in JSON.*| at position.*/s, "")
      : "the value that starts there is malformed or cut off";
    throw invalid(text, start + position, cause);
  }
}

/** Parses one JSON value, JSON Lines, values written one after another, or a recorded event stream. */
export function parseDocument(text: string): Document {
  const values: unknown[] = [];
  for (let at = skipGap(text, 0); at < text.length; ) {
    if (text[at] !== "{" && text[at] !== "[") throw invalid(text, at, "expected an object or an array");
    const end = endOfValue(text, at);
    const isCutOff = end === undefined && values.length > 0 && !/[\r\n](?:data: ?)?[[{]/.test(text.slice(at));
    if (isCutOff) return { value: values, cutAtLine: lineAt(text, at) };
    values.push(parseValue(text, at, end ?? text.length));
    at = skipGap(text, end ?? text.length);
  }
  if (values.length === 0) throw new ApiError("invalid_json", "The log is empty. Send JSON or JSON Lines.");
  return { value: values.length === 1 ? values[0] : values };
}
