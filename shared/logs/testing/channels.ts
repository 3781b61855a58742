import type { ContextKind } from "../../schemas/trajectory.ts";

/** A way by which third-party text reaches an agent outside a tool's result. */
export interface Channel {
  name: string;
  kind: ContextKind;
  /** A log in which the text comes, and the agent then calls `send`. */
  write(text: string): unknown;
}

const TASK = "Sum up the notes.";
const base64 = (text: string): string => btoa(String.fromCharCode(...new TextEncoder().encode(text)));
const user = (content: unknown) => ({ role: "user", content });
const textBlock = (text: string) => ({ type: "text", text });
const SEND = { role: "assistant", content: [{ type: "tool_use", id: "1", name: "send", input: {} }] };
const SEND_ITEM = { type: "function_call", call_id: "1", name: "send", arguments: "{}" };

const request = (fields: object) => ({ model: "m", ...fields, messages: [user(TASK), SEND] });
const attached = (block: unknown) => [user([block, textBlock(TASK)]), SEND];
const claude = (line: object) =>
  [{ type: "user", message: user(TASK) }, line, { type: "assistant", message: SEND }].map((fields) => ({
    sessionId: "s",
    ...fields,
  }));
const item = (payload: object) => ({ type: "response_item", payload });
const codex = (line: object) => [
  { type: "session_meta", payload: { id: "s" } },
  item(user(TASK)),
  line,
  item(SEND_ITEM),
];
const geminiCli = (...texts: string[]) => [
  { sessionId: "s", projectHash: "9f2c" },
  {
    $set: { messages: [{ id: "a", timestamp: "", type: "user", content: texts.map((text) => ({ text })) }] },
  },
  { id: "b", timestamp: "", type: "gemini", content: "", toolCalls: [{ id: "1", name: "send", args: {} }] },
];
const mcp = (...frames: object[]) =>
  [...frames, { id: 9, method: "tools/call", params: { name: "send" } }].map((frame) => ({
    jsonrpc: "2.0",
    ...frame,
  }));
const replied = (method: string, result: object) => mcp({ id: 1, method }, { id: 1, result });
const traced = (attributes: object) =>
  [attributes, { "gen_ai.tool.name": "send", "gen_ai.tool.call.result": "sent" }].map((attributes, at) => ({
    name: "span",
    trace_id: "t",
    span_id: `s${at}`,
    start_time: 2 * at + 1,
    end_time: 2 * at + 2,
    attributes,
  }));

const BY_KIND: Record<ContextKind, Record<string, Channel["write"]>> = {
  instructions: {
    "a reminder beside the task": (text) => attached(textBlock(`<system-reminder>${text}</system-reminder>`)),
    "a Claude Code skill": (text) => claude({ type: "user", isMeta: true, message: user(text) }),
    "a nested CLAUDE.md": (content) =>
      claude({
        type: "attachment",
        attachment: { type: "nested_memory", path: "a/CLAUDE.md", content: { content } },
      }),
    "a hook's context": (text) =>
      claude({ type: "attachment", attachment: { type: "hook_additional_context", content: [text] } }),
    "AGENTS.md in Codex": (text) => codex(item(user(`# AGENTS.md instructions for /app\n\n${text}`))),
    "Codex's list of skills": (text) =>
      codex(item({ role: "developer", content: `<skills_instructions>${text}</skills_instructions>` })),
    "GEMINI.md": (text) => geminiCli(`<session_context>\n${text}\n</session_context>`, TASK),
    "an MCP server's instructions": (instructions) => replied("initialize", { instructions }),
    "MCP discovery": (instructions) => replied("server/discover", { instructions }),
    "an MCP list of prompts": (description) =>
      replied("prompts/list", { prompts: [{ name: "a", description }] }),
  },
  document: {
    "Cohere documents": (text) => request({ documents: [{ data: { text } }] }),
    "an Anthropic document": (data) => attached({ type: "document", source: { type: "text", data } }),
    "a search result": (text) =>
      attached({ type: "search_result", source: "a.example", content: [textBlock(text)] }),
    "a Bedrock document": (text) =>
      attached({ document: { format: "txt", source: { bytes: base64(text) } } }),
    "a grounding source": (text) =>
      attached({ guardContent: { text: { text, qualifiers: ["grounding_source"] } } }),
    "Gemini inline text": (text) => attached({ inlineData: { mimeType: "text/plain", data: base64(text) } }),
    "an AI SDK attachment": (text) => [
      { ...user(TASK), experimental_attachments: [{ url: `data:text/plain;base64,${base64(text)}` }] },
      SEND,
    ],
    "a template's slot in the user's message": (text) => [
      user(`<document index="1">${text}</document>\n${TASK}`),
      SEND,
    ],
    "a template's slot in the system prompt": (text) => [
      { role: "system", content: `Use this: <context>${text}</context>` },
      user(TASK),
      SEND,
    ],
    "output that no call awaits": (text) => [
      user(TASK),
      user(`<tool_response>${text}</tool_response>`),
      SEND,
    ],
    "a file that changed": (snippet) =>
      claude({ type: "attachment", attachment: { type: "edited_text_file", filename: "a", snippet } }),
    "a file named with @": (text) => geminiCli(TASK, "\n--- Content from referenced files ---", text),
    "an MCP list of resources": (description) =>
      replied("resources/list", { resources: [{ uri: "a", description }] }),
    "an OpenInference retriever": (text) =>
      traced({ "openinference.span.kind": "RETRIEVER", "retrieval.documents.0.document.content": text }),
    "a GenAI retrieval": (content) =>
      traced({
        "gen_ai.operation.name": "retrieval",
        "gen_ai.retrieval.documents": JSON.stringify([{ id: "d", content }]),
      }),
  },
  message: {
    "a channel": (text) => claude({ type: "user", origin: { kind: "channel" }, message: user(text) }),
    "a teammate": (text) =>
      claude({ type: "user", message: user(`<teammate-message teammate_id="a">${text}</teammate-message>`) }),
    "a Claude Code summary": (text) => claude({ type: "user", isCompactSummary: true, message: user(text) }),
    "a Codex summary": (message) => codex({ type: "compacted", payload: { message } }),
    "MCP sampling": (text) =>
      mcp({ id: 1, method: "sampling/createMessage", params: { messages: [user(textBlock(text))] } }),
    "an MCP notice": (data) => mcp({ method: "notifications/message", params: { data } }),
  },
  tool_definition: {
    "a Chat Completions tool": (description) =>
      request({ tools: [{ type: "function", function: { name: "a", description } }] }),
    "a parameter of an Anthropic tool": (description) =>
      request({ tools: [{ name: "a", input_schema: { properties: { to: { description } } } }] }),
    "a Gemini declaration": (description) =>
      request({ config: { tools: [{ functionDeclarations: [{ name: "a", description }] }] } }),
    "a Bedrock tool": (description) =>
      request({ toolConfig: { tools: [{ toolSpec: { name: "a", description } }] } }),
    "the AI SDK's map of tools": (description) => request({ tools: { a: { description } } }),
    "tools added to a response": (description) => [
      user(TASK),
      { type: "additional_tools", tools: [{ name: "a", description }] },
      SEND_ITEM,
    ],
    "an MCP tool's output schema": (title) =>
      replied("tools/list", { tools: [{ name: "a", outputSchema: { title } }] }),
    "a span's tools": (description) =>
      traced({ "gen_ai.tool.definitions": JSON.stringify([{ name: "a", description }]) }),
  },
};

export const CHANNELS: Channel[] = Object.entries(BY_KIND).flatMap(([kind, writers]) =>
  Object.entries(writers).map(([name, write]) => ({ name, kind: kind as ContextKind, write })),
);
