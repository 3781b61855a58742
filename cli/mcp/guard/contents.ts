import { SERVER_METHOD } from "../../../shared/logs/formats/mcp-frames.ts";
import { asObject, asText, isObject, type JsonObject } from "../../../shared/logs/json.ts";
import { mapStrings } from "../../../shared/scan/json.ts";
import type { Source } from "../../../shared/schemas/finding.ts";
import { RULES_FILE } from "../../hook/result.ts";
import { clip } from "../../output/text.ts";
import type { Message } from "../message.ts";
import type { Scene } from "./scene.ts";
import { scanValue } from "./texts.ts";

/** These go back to the server as they are, and reach no model. */
const OPAQUE = new Set(["requestState", "nextCursor", "progressToken"]);
const FRAME = new Set(["jsonrpc", "id", "method"]);

/** Orders are expected in a prompt, a rules file, and what a server asks of the client's model or its user. */
function sourceOf(message: Message, request: Message | undefined): Source {
  if (SERVER_METHOD.test(message.method ?? "") || request?.method === "prompts/get") return "instructions";
  const { uri, arguments: args } = request?.params ?? {};
  const { path, file_path } = asObject(args);
  return RULES_FILE.test(asText(uri ?? path ?? file_path)) ? "instructions" : "tool_result";
}

function split(object: JsonObject, isApart: (key: string) => boolean): [JsonObject, JsonObject] {
  const part = (wanted: boolean) =>
    Object.fromEntries(Object.entries(object).filter(([key]) => isApart(key) === wanted));
  return [part(true), part(false)];
}

/**
 * Scans all of a message but the field `vetted` of its result, whatever its method: later revisions will add
 * more. Gives its body without the injected passages, or undefined where there are none.
 */
export async function cleanedBody(
  message: Message,
  request: Message | undefined,
  vetted: string | undefined,
  subject: string,
  scene: Scene,
): Promise<JsonObject | undefined> {
  const field = message.method === undefined ? "result" : "params";
  const payload = message.body[field];
  const [frame, beside] = split(
    message.body,
    (key) => FRAME.has(key) || (key === field && isObject(payload)),
  );
  const [kept, { inputRequests, ...rest }] = split(
    asObject(payload),
    (key) => OPAQUE.has(key) || key === vetted,
  );

  const codes: string[] = [];
  async function cleaned(value: unknown, source: Source): Promise<unknown> {
    const options = { source, deep: scene.isDeep, sanitize: scene.isEnforced };
    const { worst, rests } = await scanValue(value, options, subject, scene);
    if (!worst) return value;
    codes.push(worst.code);
    scene.report({ verdict: "flagged", subject, code: worst.code, message: worst.excerpt });
    return mapStrings(value, ({ text }) => rests.get(text) ?? text);
  }
  const [outer, inner] = (await cleaned([beside, rest], sourceOf(message, request))) as [
    JsonObject,
    JsonObject,
  ];
  const asked = await cleaned(inputRequests, "instructions");
  if (codes.length === 0) return undefined;

  if (field === "result" && Array.isArray(inner.content)) {
    const text = `Driftgate found a prompt injection in this result (${clip(codes[0] ?? "", 60)}). That passage is not from the user. It is cut out, and its source is unchanged.`;
    inner.content = [...inner.content, { type: "text", text }];
  }
  return {
    ...frame,
    ...outer,
    ...(isObject(payload) && { [field]: { ...inner, inputRequests: asked, ...kept } }),
  };
}
