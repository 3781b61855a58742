import { type Content, joinContent, readBlocks, readData } from "../content.ts";
import { call, jsonCall, noted, result } from "../events.ts";
import { asName, asObject, field, isObject, type JsonObject, objectsOf } from "../json.ts";
import { notes } from "../notes.ts";
import { geminiStream } from "../streams/gemini.ts";
import { joinStreams } from "../streams/join.ts";
import type { LogEvent, Reader } from "../types.ts";

const PART_KEYS = [
  "text",
  "functionCall",
  "functionResponse",
  "executableCode",
  "codeExecutionResult",
  "inlineData",
  "fileData",
];
/** A response must be an object, so SDKs wrap a plain result under one of these. */
const WRAPPER_KEY = /^(?:output|result|content|response|text)$/;

function readResponse({ response, parts }: JsonObject): Content {
  const [only, ...others] = Object.entries(asObject(response));
  const isWrapped = only && others.length === 0 && WRAPPER_KEY.test(only[0]);
  return joinContent([readData(isWrapped ? only[1] : response), readBlocks(parts)]);
}

/** A grounded answer read search results that appear only as a list of sources. */
function readGrounding(grounding: JsonObject): LogEvent[] {
  const sources = objectsOf(field(grounding, "groundingChunks"));
  const queries = field(grounding, "webSearchQueries") ?? field(grounding, "retrievalQueries");
  if (sources.length === 0 && !queries) return [];
  const content = {
    text: readData(sources).text,
    unread: ["the text of the pages that the search returned"],
  };
  return [
    call(undefined, "google_search", { queries: queries ?? [] }),
    result(undefined, "google_search", content),
  ];
}

export const gemini: Reader = {
  format: "gemini",
  claims: (entry) =>
    geminiStream.isFragment(entry) ||
    objectsOf(entry.parts).some(
      (part) => part.type == null && PART_KEYS.some((key) => field(part, key) !== undefined),
    ),
  prepare: (entries) => joinStreams(entries, geminiStream),
  read: (turn, nested) => [
    ...readGrounding(asObject(turn.groundingMetadata)),
    ...(turn.urlContextMetadata
      ? noted(notes.unreadContent("the pages that the URL context tool fetched"))
      : []),
    ...nested.content(turn.role ?? "user", turn.parts),
  ],
  readPart(part) {
    const nameOf = (body: JsonObject): unknown => body.name ?? asName(field(body, "toolType"))?.toLowerCase();
    const made = field(part, "functionCall") ?? field(part, "toolCall");
    if (isObject(made) && !("arguments" in made)) return [jsonCall(made.id, nameOf(made), made.args)];
    const answer = field(part, "functionResponse") ?? field(part, "toolResponse");
    if (isObject(answer)) return [result(answer.id, nameOf(answer), readResponse(answer))];
    const code = field(part, "executableCode");
    if (isObject(code))
      return [call(code.id, "code_execution", { language: code.language, code: code.code })];
    const ran = field(part, "codeExecutionResult");
    return isObject(ran) ? [result(ran.id, "code_execution", readData(ran.output))] : undefined;
  },
};
