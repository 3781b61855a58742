import { quote } from "./json.ts";
import type { Note } from "./types.ts";

/** Every warning that reading a log can give. docs/logs.md lists the codes. */
export const notes = {
  unreadContent: (what: string): Note => ({
    code: "unread_content",
    message: `Not read: ${what}. It may hold instructions that this answer does not cover.`,
  }),
  unreadEntry: (what: string): Note => ({
    code: "unread_entry",
    message: `Not read: ${what}, in a shape that is not known. If it is a tool call or a result, send the run in the native format.`,
  }),
  invalidArguments: (tool: string): Note => ({
    code: "invalid_arguments",
    message: `The arguments of ${quote(tool)} are not valid JSON, so they were read as plain text.`,
  }),
  missingResult: (): Note => ({
    code: "missing_result",
    message: "The log does not hold this call's result, so whatever it returned was not read.",
  }),
  missingCall: (): Note => ({
    code: "missing_call",
    message: "The log holds this result but not its call. The result was read as a step with no arguments.",
  }),
  partialHistory: (): Note => ({
    code: "partial_history",
    message:
      "The log refers to earlier turns that it does not hold. Send the whole conversation to check them.",
  }),
  cutOff: (line: number): Note => ({
    code: "truncated_log",
    message: `The log is cut off in line ${line}. Everything before that line was read.`,
  }),
  brokenLine: (line: number, standsForMore: boolean): Note => ({
    code: "broken_line",
    message: `Not read: line ${line}, which is not valid JSON${standsForMore ? ", and any later line of that kind" : ""}. The other lines were read.`,
  }),
  unreadText: (path: string, count: number): Note => ({
    code: "unread_content",
    message: `Not read: the text at ${path || "the top of the log"}${count > 1 ? ` and in ${count - 1} more ${count > 2 ? "places" : "place"}` : ""}. If the agent saw it, send it as a tool's result or as context.`,
    path,
  }),
  callsInText: (): Note => ({
    code: "no_tool_calls",
    message:
      "The agent seems to write its calls as plain text, and those were not checked. Send them as native steps.",
  }),
  noToolCalls: (): Note => ({
    code: "no_tool_calls",
    message:
      "The run has no tool call, answer or context, so nothing was checked. Calls written as plain text are not recognised: send those as native steps.",
  }),
  misnamedField: (key: string, expected: string): Note => ({
    code: "unread_content",
    message: `Not read: the step's ${quote(key)}. Name that field "${expected}".`,
  }),
};
