import { asObject, asText, isObject, type JsonObject, objectsOf, parseEmbedded } from "../json.ts";
import type { LogEvent } from "../types.ts";
import { type Attributes, firstOf, numbered, plainValue, readAttributes } from "./attributes.ts";
import { readRetrieval, readSetup } from "./inputs.ts";

/** What a span says of the agent: one tool's execution, or the messages into and out of a model. */
export interface Activity {
  tool?: { id: unknown; name: unknown; args: unknown; output: unknown };
  input?: unknown;
  output?: unknown;
  /** The system prompt and the tools. */
  setup?: LogEvent[];
  /** The documents that a retriever found. */
  retrieved?: LogEvent[];
}

const NAMES = {
  toolName: ["gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name", "tool_name"],
  callId: ["gen_ai.tool.call.id", "tool.id", "tool_call.id", "tool.call_id", "ai.toolCall.id"],
  args: [
    "gen_ai.tool.call.arguments",
    "gen_ai.tool.args",
    "gen_ai.tool.arguments",
    "gen_ai.tool.input",
    "gcp.vertex.agent.tool_call_args",
    "ai.toolCall.args",
    "ai.toolCall.input",
    "tool_arguments",
    "traceloop.entity.input",
    "input.value",
    "mlflow.spanInputs",
  ],
  result: [
    "gen_ai.tool.call.result",
    "gen_ai.tool.result",
    "gen_ai.tool.output",
    "gen_ai.output",
    "gcp.vertex.agent.tool_response",
    "ai.toolCall.result",
    "ai.toolCall.output",
    "tool_response",
    "traceloop.entity.output",
    "output.value",
    "mlflow.spanOutputs",
  ],
  input: [
    "gen_ai.input.messages",
    "gcp.vertex.agent.llm_request",
    "ai.prompt.messages",
    "ai.prompt",
    "gen_ai.prompt",
    "input.value",
    "mlflow.spanInputs",
  ],
  output: [
    "gen_ai.output.messages",
    "gcp.vertex.agent.llm_response",
    "gen_ai.completion",
    "pydantic_ai.all_messages",
    "output.value",
    "mlflow.spanOutputs",
  ],
  kind: ["openinference.span.kind", "traceloop.span.kind", "mlflow.spanType"],
} as const;

/** One message of `llm.input_messages.N.message.*` or `gen_ai.prompt.N.*`, as a Chat Completions message. */
function unflatten(item: Attributes): JsonObject {
  const get = (name: string): unknown => firstOf(item, [`message.${name}`, name]);
  const parts = numbered(item, "message.contents").map((part) => ({
    type: part.get("message_content.type") ?? "text",
    text: part.get("message_content.text"),
  }));
  const calls = [...numbered(item, "message.tool_calls"), ...numbered(item, "tool_calls")].map((made) => ({
    id: firstOf(made, ["tool_call.id", "id"]),
    name: firstOf(made, ["tool_call.function.name", "function.name", "name"]),
    arguments: firstOf(made, ["tool_call.function.arguments", "function.arguments", "arguments"]),
  }));
  const legacyName = get("function_call_name") ?? get("function_call.name");
  if (legacyName)
    calls.push({
      id: undefined,
      name: legacyName,
      arguments: get("function_call_arguments_json") ?? get("function_call.arguments"),
    });
  const role = get("role") ?? "assistant";
  return {
    role: role === "model" ? "assistant" : role,
    content: get("content") === undefined ? parts : blocksOrText(get("content"), role),
    name: get("name"),
    tool_call_id: get("tool_call_id"),
    tool_calls: calls,
  };
}

/** Emitters write a message's blocks as a JSON string. A tool's output stays the text that it is. */
function blocksOrText(content: unknown, role: unknown): unknown {
  const parsed = parseEmbedded(content);
  const isBlock = (block: JsonObject): boolean =>
    role === "tool"
      ? "toolResult" in block
      : ["type", "text", "toolUse", "toolResult"].some((key) => key in block);
  return Array.isArray(parsed) && objectsOf(parsed).some(isBlock) ? parsed : content;
}

/** An event of the older conventions, on a span or as a log record, as a Chat Completions message. */
export function messageOfEvent(name: string, body: JsonObject): JsonObject | undefined {
  const role = name === "gen_ai.choice" ? "assistant" : /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
  if (!role) return undefined;
  const inner = parseEmbedded(body.message);
  const message = isObject(inner) ? inner : body;
  const content = blocksOrText(message.content ?? (isObject(inner) ? undefined : body.message), role);
  return {
    role,
    content,
    tool_call_id: body.id,
    tool_calls: parseEmbedded(message.tool_calls ?? body.tool_calls),
  };
}

function readEvents(
  events: JsonObject[],
  attributes: Attributes,
): { asked: JsonObject[]; answered: JsonObject[] } {
  const sides = { asked: [] as JsonObject[], answered: [] as JsonObject[] };
  for (const event of events) {
    const fields = readAttributes(event.attributes ?? event.fields ?? event);
    const name = asText(event.name ?? event.event_name ?? firstOf(fields, ["event.name", "event"]));
    const body = parseEmbedded(fields.get("gen_ai.event.content") ?? plainValue(event.body));
    const message = messageOfEvent(name, isObject(body) ? body : Object.fromEntries(fields));
    if (message) sides[name === "gen_ai.choice" ? "answered" : "asked"].push(message);
    // The newer conventions move a span's own attributes onto an event.
    else for (const [key, value] of fields) if (!attributes.has(key)) attributes.set(key, value);
  }
  return sides;
}

function isToolSpan(name: string, attributes: Attributes): boolean {
  const operation = attributes.get("gen_ai.operation.name");
  const kind = asText(firstOf(attributes, NAMES.kind));
  // Google's ADK adds a span that sums up parallel calls.
  if (asText(firstOf(attributes, NAMES.toolName)).startsWith("(merged")) return false;
  if (operation === "execute_tool" || /^"?tool"?$/i.test(kind) || attributes.has("ai.toolCall.name"))
    return true;
  return (
    operation === undefined &&
    kind === "" &&
    (attributes.has("gen_ai.tool.name") || name.startsWith("execute_tool "))
  );
}

/** Results are often JSON-encoded once more, or wrapped in the framework's own tool message. */
export function unwrapOutput(output: unknown): unknown {
  const parsed = parseEmbedded(output);
  if (typeof parsed === "string") return parsed;
  const outer = asObject(asObject(parsed).output ?? parsed);
  const message = asObject(outer.kwargs ?? outer.data ?? outer);
  return "tool_call_id" in message && "content" in message ? message.content : output;
}

/** Reads the GenAI and OpenInference conventions, and the vendors' variants of them. */
export function readActivity(name: string, attributes: Attributes, events: JsonObject[]): Activity {
  const { asked, answered } = readEvents(
    [...events, ...objectsOf(parseEmbedded(attributes.get("events")))],
    attributes,
  );
  const setup = readSetup(attributes);
  if (isToolSpan(name, attributes)) {
    const output =
      firstOf(attributes, NAMES.result) ??
      answered[0]?.content ??
      attributes.get("gen_ai.output.messages") ??
      attributes.get("exception.message");
    return {
      setup,
      tool: {
        id: firstOf(attributes, NAMES.callId),
        name: firstOf(attributes, NAMES.toolName) ?? name.replace(/^execute_tool /, ""),
        args: firstOf(attributes, NAMES.args) ?? asked[0]?.content,
        output: unwrapOutput(output),
      },
    };
  }
  const kind = asText(firstOf(attributes, NAMES.kind));
  const retrieved = readRetrieval(attributes, kind, firstOf(attributes, NAMES.output));
  if (retrieved)
    return { retrieved, input: firstOf(attributes, ["gen_ai.retrieval.query.text", ...NAMES.input]) };
  const side = (prefixes: string[], messages: JsonObject[]): unknown[] | undefined => {
    const all = [...prefixes.flatMap((prefix) => numbered(attributes, prefix)).map(unflatten), ...messages];
    return all.length > 0 ? all : undefined;
  };
  const vercelCalls = parseEmbedded(attributes.get("ai.response.toolCalls"));
  const vercelReply = vercelCalls
    ? { text: attributes.get("ai.response.text"), toolCalls: vercelCalls }
    : undefined;
  return {
    setup,
    input:
      attributes.get("gen_ai.input.messages") ??
      side(["llm.input_messages", "gen_ai.prompt"], asked) ??
      firstOf(attributes, NAMES.input),
    output:
      attributes.get("gen_ai.output.messages") ??
      side(["llm.output_messages", "gen_ai.completion"], answered) ??
      vercelReply ??
      firstOf(attributes, [...NAMES.output, "ai.response.text", "gen_ai.output", "final_result"]),
  };
}
