import { asObject, asText, type JsonObject, objectsOf } from "../json.ts";
import { append, type Stream, slot } from "./join.ts";

export const anthropicStream: Stream = {
  isFragment: (value) => /^(?:message|content_block)_(?:start|delta|stop)$/.test(asText(value.type)),
  opensReply: (event, previous) => event.type === "message_start" || previous.type === "message_stop",
  join(events) {
    const blocks = new Map<unknown, JsonObject>();
    for (const event of events) {
      if (event.type === "content_block_start") blocks.set(event.index, { ...asObject(event.content_block) });
      if (event.type !== "content_block_delta") continue;
      const block = slot(blocks, event.index);
      const delta = asObject(event.delta);
      append(block, "text", delta.text);
      append(block, "thinking", delta.thinking);
      if (delta.citation) block.citations = [...objectsOf(block.citations).slice(-64), delta.citation];
      append(block, "input", delta.partial_json);
    }
    const opening = objectsOf(asObject(events[0]?.message).content);
    return [
      { type: "message", role: "assistant", stop_reason: null, content: [...opening, ...blocks.values()] },
    ];
  },
};
