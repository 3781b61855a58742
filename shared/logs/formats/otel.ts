import { readBlocks } from "../content.ts";
import { jsonCall, mused, result } from "../events.ts";
import { asObject, asText } from "../json.ts";
import type { Reader } from "../types.ts";

/** The parts of OpenTelemetry's GenAI messages. The spans that carry them are read in ../traces. */
export const otel: Reader = {
  format: "otel",
  claims: () => false,
  read: () => [],
  readPart(part) {
    const type = asText(part.type);
    if (type === "reasoning") return mused(part.content);
    if (/^(?:server_)?tool_call$/.test(type)) {
      const body = asObject(part.function ?? part);
      return [
        jsonCall(
          part.id ?? part.tool_call_id,
          body.name ?? body.tool_name,
          body.arguments ?? part.server_tool_call ?? part.input,
        ),
      ];
    }
    if (!/^(?:server_)?tool_call_response$/.test(type)) return undefined;
    return [
      result(part.id, part.name, readBlocks(part.response ?? part.result ?? part.server_tool_call_response)),
    ];
  },
};
