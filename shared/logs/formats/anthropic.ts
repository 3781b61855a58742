import { readBlocks } from "../content.ts";
import { jsonCall, mused, noted, result } from "../events.ts";
import { asText } from "../json.ts";
import { notes } from "../notes.ts";
import { anthropicStream } from "../streams/anthropic.ts";
import { joinStreams } from "../streams/join.ts";
import type { Reader } from "../types.ts";

export const anthropic: Reader = {
  format: "anthropic",
  claims: (entry) =>
    anthropicStream.isFragment(entry) || (entry.type === "message" && "stop_reason" in entry),
  prepare: (entries) => joinStreams(entries, anthropicStream),
  read: (message, nested) => nested.content(message.role ?? "assistant", message.content),
  readPart(block) {
    const type = asText(block.type);
    if (/^(?:server_|mcp_)?tool_use$/.test(type)) return [jsonCall(block.id, block.name, block.input)];
    if (type.endsWith("tool_result"))
      return [
        result(
          block.tool_use_id ?? block.tool_call_id,
          undefined,
          readBlocks(block.content ?? block.output ?? block.result),
        ),
      ];
    if (type === "thinking") return mused(block.thinking ?? block.content);
    return type === "compaction" ? noted(notes.partialHistory()) : undefined;
  },
};
