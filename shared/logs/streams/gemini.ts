import { asObject, asText, field, isObject, type JsonObject, objectsOf } from "../json.ts";
import { append, type Stream } from "./join.ts";

/** Sets one streamed argument, whose path is like `$.to[0].name`. Strings arrive in pieces. */
function addPartialArg(args: JsonObject, partial: JsonObject): void {
  const keys =
    asText(field(partial, "jsonPath"))
      .match(/[^$.[\]'"]+/g)
      ?.slice(0, 32) ?? [];
  const last = keys.pop();
  if (last === undefined || [...keys, last].includes("__proto__")) return;
  let parent = args;
  for (const key of keys) {
    if (!Object.hasOwn(parent, key) || !isObject(parent[key])) parent[key] = {};
    parent = asObject(parent[key]);
  }
  const text = field(partial, "stringValue");
  if (text === undefined) parent[last] = field(partial, "numberValue") ?? field(partial, "boolValue") ?? null;
  else append(parent, last, text);
}

function joinParts(fragments: JsonObject[]): JsonObject[] {
  const parts: JsonObject[] = [];
  let openArgs: JsonObject | undefined;
  for (const fragment of fragments) {
    const functionCall = field(fragment, "functionCall");
    const previous = parts.at(-1);
    if (isObject(functionCall)) {
      if (!openArgs || functionCall.name) {
        openArgs = structuredClone(asObject(functionCall.args));
        parts.push({ functionCall: { ...functionCall, args: openArgs } });
      }
      for (const partial of objectsOf(field(functionCall, "partialArgs"))) addPartialArg(openArgs, partial);
      if (!field(functionCall, "willContinue")) openArgs = undefined;
    } else if (previous?.text && fragment.text && previous.thought === fragment.thought) {
      append(previous, "text", fragment.text);
    } else parts.push({ ...fragment });
  }
  return parts;
}

/** A whole response has the shape of a stream of one chunk. */
export const geminiStream: Stream = {
  isFragment: (value) =>
    objectsOf(value.candidates).some((candidate) => "parts" in asObject(candidate.content)),
  opensReply: (_chunk, previous) =>
    objectsOf(previous.candidates).some((candidate) => field(candidate, "finishReason")),
  join(chunks) {
    const candidates = chunks.flatMap((chunk) => objectsOf(chunk.candidates));
    const parts = joinParts(candidates.flatMap((candidate) => objectsOf(asObject(candidate.content).parts)));
    const last = (key: string): unknown =>
      candidates.map((candidate) => field(candidate, key)).findLast(Boolean);
    return [
      {
        role: "model",
        parts,
        groundingMetadata: last("groundingMetadata"),
        urlContextMetadata: last("urlContextMetadata"),
      },
    ];
  },
};
