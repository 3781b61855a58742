import { readBlocks } from "../content.ts";
import { jsonCall, mused, result, said, told } from "../events.ts";
import { asObject, asText, field, isObject } from "../json.ts";
import { bedrockStream } from "../streams/bedrock.ts";
import { joinStreams } from "../streams/join.ts";
import type { Reader } from "../types.ts";

/** A Converse message has no mark of its own but its blocks, so only a stream's events are claimed. */
export const bedrock: Reader = {
  format: "bedrock",
  claims: bedrockStream.isFragment,
  prepare: (entries) => joinStreams(entries, bedrockStream),
  read: () => [],
  readPart(block) {
    const { toolUse, toolResult, guardContent } = block;
    if (isObject(toolUse)) return [jsonCall(toolUse.toolUseId, toolUse.name, toolUse.input)];
    if (isObject(toolResult))
      return [result(toolResult.toolUseId, undefined, readBlocks(toolResult.content))];
    if (isObject(guardContent) && guardContent.text) {
      const { text, qualifiers } = asObject(guardContent.text);
      const isSource = Array.isArray(qualifiers) && qualifiers.includes("grounding_source");
      return isSource ? told("document", "grounding source", asText(text)) : said("user", text);
    }
    const reasoning = field(block, "reasoningContent");
    if (isObject(reasoning)) return mused(asObject(reasoning.reasoningText ?? reasoning).text);
    return undefined;
  },
};
