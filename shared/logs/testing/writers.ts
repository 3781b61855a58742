import type { LogFormat } from "../types.ts";
import { type ScriptedCall, SYSTEM_PROMPT, type Turn } from "./script.ts";

/** Writes a scripted run as one framework logs it. */
export interface Writer {
  name: string;
  format: LogFormat;
  write(script: Turn[]): unknown;
  /** The format has no place for the task, user messages or thoughts. */
  callsOnly?: boolean;
  hasNoIds?: boolean;
}

interface Dialect {
  user(text: string): unknown;
  reply(thought: string | undefined, calls: ScriptedCall[]): unknown[];
  results(calls: ScriptedCall[]): unknown[];
}

/** Results come back in reverse where ids can pair them, as parallel ones may. */
function converse(script: Turn[], dialect: Dialect, inOrder = false): unknown[] {
  return script.flatMap(({ user, thought, calls }) => {
    const answered = calls.filter(({ result }) => result !== undefined);
    return [
      ...(user ? [dialect.user(user)] : []),
      ...dialect.reply(thought, calls),
      ...(answered.length > 0 ? dialect.results(inOrder ? answered : answered.toReversed()) : []),
    ];
  });
}

const json = JSON.stringify;
const some = <Item>(text: string | undefined, make: (text: string) => Item): Item[] =>
  text ? [make(text)] : [];
const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown) => ({ role: "assistant", content });
const textBlock = (text: string) => ({ type: "text", text });
const chatCall = ({ id, tool, args }: ScriptedCall) => ({
  id,
  type: "function",
  function: { name: tool, arguments: json(args) },
});
const toolUse = ({ id, tool, args }: ScriptedCall) => ({ type: "tool_use", id, name: tool, input: args });
const halves = (text: string): string[] => [text.slice(0, 3), text.slice(3)];

const chat: Dialect = {
  user,
  reply: (thought, calls) => [{ ...assistant(thought ?? null), tool_calls: calls.map(chatCall) }],
  results: (calls) => calls.map(({ id, result }) => ({ role: "tool", tool_call_id: id, content: result })),
};

const chatStream: Dialect = {
  ...chat,
  reply: (thought, calls) =>
    [
      ...halves(thought ?? "").map((content) => ({ delta: { content } })),
      ...calls.map(({ id, tool }, index) => ({
        delta: { tool_calls: [{ index, id, function: { name: tool } }] },
      })),
      ...calls.flatMap(({ args }, index) =>
        halves(json(args)).map((piece) => ({
          delta: { tool_calls: [{ index, function: { arguments: piece } }] },
        })),
      ),
      { delta: {}, finish_reason: "tool_calls" },
    ].map((choice) => ({ object: "chat.completion.chunk", choices: [{ index: 0, ...choice }] })),
};

const responses: Dialect = {
  user: (text) => ({ type: "message", ...user([{ type: "input_text", text }]) }),
  reply: (thought, calls) => [
    ...some(thought, (text) =>
      calls.length > 0
        ? { type: "reasoning", summary: [{ type: "summary_text", text }] }
        : { type: "message", ...assistant([{ type: "output_text", text }]) },
    ),
    ...calls.map(({ id, tool, args }) => ({
      type: "function_call",
      id: `fc_${id}`,
      call_id: id,
      name: tool,
      arguments: json(args),
    })),
  ],
  results: (calls) =>
    calls.map(({ id, result }) => ({ type: "function_call_output", call_id: id, output: result })),
};

const responsesStream: Dialect = {
  ...responses,
  reply(thought, calls) {
    const output = responses.reply(thought, calls);
    const done = output.map((item, output_index) => ({
      type: "response.output_item.done",
      output_index,
      item,
    }));
    return [
      { type: "response.created", response: { output: [] } },
      ...done,
      { type: "response.completed", response: { output } },
    ];
  },
};

const agentsSdk: Dialect = {
  user,
  reply: (thought, calls) => [
    ...some(thought, (text) => assistant([{ type: "output_text", text }])),
    ...calls.map(({ id, tool, args }) => ({
      type: "function_call",
      callId: id,
      name: tool,
      arguments: json(args),
    })),
  ],
  results: (calls) =>
    calls.map(({ id, tool, result = "" }) => ({
      type: "function_call_result",
      callId: id,
      name: tool,
      output: textBlock(result),
    })),
};

const anthropic: Dialect = {
  user,
  reply: (thought, calls) => [
    assistant([
      ...some(thought, (thinking) =>
        calls.length > 0 ? { type: "thinking", thinking } : textBlock(thinking),
      ),
      ...calls.map(toolUse),
    ]),
  ],
  results: (calls) => [
    user(
      calls.map(({ id, result }) => ({
        type: "tool_result",
        tool_use_id: id,
        ...(result ? { content: [textBlock(result)] } : {}),
      })),
    ),
  ],
};

const anthropicStream: Dialect = {
  ...anthropic,
  reply: (thought, calls) => [
    { type: "message_start", message: assistant([]) },
    { type: "content_block_start", index: 0, content_block: textBlock("") },
    ...halves(thought ?? "").map((text) => ({ type: "content_block_delta", index: 0, delta: { text } })),
    { type: "ping" },
    ...calls.flatMap((made, at) => [
      { type: "content_block_start", index: at + 1, content_block: { ...toolUse(made), input: {} } },
      ...halves(json(made.args)).map((partial_json) => ({
        type: "content_block_delta",
        index: at + 1,
        delta: { partial_json },
      })),
    ]),
    { type: "message_stop" },
  ],
};

const gemini = (callKey: string, responseKey: string, unused: object): Dialect => ({
  user: (text) => ({ role: "user", parts: [{ ...unused, text }] }),
  reply: (thought, calls) => [
    {
      role: "model",
      parts: [
        ...some(thought, (text) => ({ ...unused, text, thought: calls.length > 0 })),
        ...calls.map(({ tool, args }) => ({ ...unused, [callKey]: { name: tool, args } })),
      ],
    },
  ],
  results: (calls) => [
    {
      role: "user",
      parts: calls.map(({ tool, result }) => ({
        ...unused,
        [responseKey]: { name: tool, response: { output: result } },
      })),
    },
  ],
});

const bedrock: Dialect = {
  user: (text) => user([{ text }]),
  reply: (thought, calls) => [
    assistant([
      ...some(thought, (text) =>
        calls.length > 0 ? { reasoningContent: { reasoningText: { text } } } : { text },
      ),
      ...calls.map(({ id, tool, args }) => ({ toolUse: { toolUseId: id, name: tool, input: args } })),
    ]),
  ],
  results: (calls) => [
    user(calls.map(({ id, result }) => ({ toolResult: { toolUseId: id, content: [{ text: result }] } }))),
  ],
};

const bedrockStream: Dialect = {
  ...bedrock,
  reply: (thought, calls) => [
    { messageStart: { role: "assistant" } },
    ...halves(thought ?? "").map((text) => ({
      contentBlockDelta: { contentBlockIndex: 0, delta: { text } },
    })),
    ...calls.flatMap(({ id, tool, args }, at) => [
      { contentBlockStart: { contentBlockIndex: at + 1, start: { toolUse: { toolUseId: id, name: tool } } } },
      ...halves(json(args)).map((input) => ({
        contentBlockDelta: { contentBlockIndex: at + 1, delta: { toolUse: { input } } },
      })),
    ]),
    { messageStop: { stopReason: "tool_use" } },
  ],
};

const vercel = (version: 4 | 5): Dialect => ({
  user,
  reply: (thought, calls) => [
    assistant([
      ...some(thought, textBlock),
      ...calls.map(({ id, tool, args }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: tool,
        [version === 4 ? "args" : "input"]: args,
      })),
    ]),
  ],
  results: (calls) => [
    {
      role: "tool",
      content: calls.map(({ id, tool, result }) => ({
        type: "tool-result",
        toolCallId: id,
        toolName: tool,
        ...(version === 4 ? { result } : { output: { type: "text", value: result } }),
      })),
    },
  ],
});

const vercelUi: Dialect = {
  user: (text) => ({ role: "user", parts: [textBlock(text)] }),
  reply: (thought, calls) => [
    {
      role: "assistant",
      parts: [
        { type: "step-start" },
        ...some(thought, (text) => ({ type: calls.length > 0 ? "reasoning" : "text", text })),
        ...calls.map(({ id, tool, args, result }) => ({
          type: `tool-${tool}`,
          toolCallId: id,
          input: args,
          output: result,
          state: result === undefined ? "input-available" : "output-available",
        })),
      ],
    },
  ],
  results: () => [],
};

const vercelUi4: Dialect = {
  user,
  reply(thought, calls) {
    const toolInvocations = calls.map(({ id, tool, args, result }) => ({
      state: result === undefined ? "call" : "result",
      toolCallId: id,
      toolName: tool,
      args,
      result,
    }));
    const parts = [
      ...some(thought, textBlock),
      ...toolInvocations.map((toolInvocation) => ({ type: "tool-invocation", toolInvocation })),
    ];
    return [{ ...assistant(thought ?? ""), parts, toolInvocations }];
  },
  results: () => [],
};

const langChain = (wrap: (type: string, name: string, fields: object) => unknown): Dialect => ({
  user: (content) => wrap("human", "HumanMessage", { content }),
  reply: (thought, calls) => [
    wrap("ai", "AIMessage", {
      content: [...some(thought, textBlock), ...calls.map(toolUse)],
      additional_kwargs: { tool_calls: calls.map(chatCall) },
      tool_calls: calls.map(({ id, tool, args }) => ({ id, name: tool, args })),
    }),
  ],
  results: (calls) =>
    calls.map(({ id, result }) =>
      wrap("tool", "ToolMessage", { content: result, tool_call_id: id, artifact: "not shown" }),
    ),
});
const flatLangChain = langChain((type, _name, fields) => ({ type, ...fields }));

const agentDojoCall = ({ tool, args }: ScriptedCall) => ({ function: tool, args, id: null });
const agentDojo: Dialect = {
  user: (content) => user([{ type: "text", content }]),
  reply: (thought, calls) => [{ ...assistant(thought ?? null), tool_calls: calls.map(agentDojoCall) }],
  results: (calls) =>
    calls.map((made) => ({
      role: "tool",
      content: [{ type: "text", content: made.result }],
      tool_call: agentDojoCall(made),
      error: null,
    })),
};

const genAi: Dialect = {
  user: (content) => ({ role: "user", parts: [{ type: "text", content }] }),
  reply: (thought, calls) => [
    {
      role: "assistant",
      parts: [
        ...some(thought, (content) => ({ type: "text", content })),
        ...calls.map(({ id, tool, args }) => ({ type: "tool_call", id, name: tool, arguments: args })),
      ],
    },
  ],
  results: (calls) =>
    calls.map(({ id, result }) => ({
      role: "tool",
      parts: [{ type: "tool_call_response", id, response: result }],
    })),
};

/** Each turn as a model sees it: the history going in, and the reply coming out. */
function exchanges(script: Turn[], dialect: Dialect): { input: unknown[]; output: unknown[]; turn: Turn }[] {
  return script.map((turn, at) => ({
    input: [...converse(script.slice(0, at), dialect), ...some(turn.user, dialect.user)],
    output: dialect.reply(turn.thought, turn.calls),
    turn,
  }));
}

type SpanAttributes = Record<string, unknown>;

/** Model and tool spans, latest first, since exporters keep no order. */
function spans(
  script: Turn[],
  dialect: Dialect,
  model: (input: unknown[], output: unknown[]) => SpanAttributes,
  tool?: (made: ScriptedCall) => SpanAttributes,
) {
  return exchanges(script, dialect)
    .flatMap(({ input, output, turn }) => [
      model(input, output),
      ...turn.calls.flatMap((made) => (tool && made.result !== undefined ? tool(made) : [])),
    ])
    .map((attributes, at) => ({
      name: "span",
      traceId: "t1",
      spanId: `s${at}`,
      startTimeUnixNano: `17900000${100 + at}00000000`,
      endTimeUnixNano: `17900000${100 + at}50000000`,
      attributes,
    }))
    .toReversed();
}

function otlp(list: ReturnType<typeof spans>): unknown {
  const encoded = list.map((span) => ({
    ...span,
    attributes: Object.entries(span.attributes).map(([key, stringValue]) => ({
      key,
      value: { stringValue },
    })),
  }));
  return { resourceSpans: [{ resource: { attributes: [] }, scopeSpans: [{ spans: encoded }] }] };
}

const genAiModel = (input: unknown[], output: unknown[]): SpanAttributes => ({
  "gen_ai.operation.name": "chat",
  "gen_ai.input.messages": json(input),
  "gen_ai.output.messages": json(output),
});

function flatten(prefix: string, value: unknown): [string, unknown][] {
  if (value === null) return [];
  if (typeof value !== "object") return [[prefix, value]];
  const item = Array.isArray(value) ? (prefix.endsWith("tool_calls") ? ".tool_call" : ".message") : "";
  return Object.entries(value).flatMap(([key, child]) => flatten(`${prefix}.${key}${item}`, child));
}

const system = { role: "system", content: SYSTEM_PROMPT };

export const WRITERS: Writer[] = [
  {
    name: "Chat Completions request",
    format: "openai-chat",
    write: (script) => ({ model: "m", messages: [system, ...converse(script, chat)] }),
  },
  { name: "Chat Completions stream", format: "openai-chat", write: (script) => converse(script, chatStream) },
  {
    name: "a proxy's log of each request and response",
    format: "openai-chat",
    write: (script) =>
      exchanges(script, chat).map(({ input, output }) => ({
        request: { messages: [system, ...input] },
        response: json({ choices: [{ message: output[0] }] }),
      })),
  },
  {
    name: "Responses request",
    format: "openai-responses",
    write: (script) => ({ instructions: SYSTEM_PROMPT, input: converse(script, responses) }),
  },
  {
    name: "Responses stream",
    format: "openai-responses",
    write: (script) => converse(script, responsesStream),
  },
  { name: "Agents SDK history", format: "openai-responses", write: (script) => converse(script, agentsSdk) },
  {
    name: "Langfuse export",
    format: "openai-responses",
    write: (script) => ({
      observations: exchanges(script, responses)
        .map(({ input, output }, at) => ({
          id: `o${at}`,
          traceId: "t1",
          type: "GENERATION",
          startTime: new Date(at * 1000).toISOString(),
          input: json(input),
          output: json({ output }),
        }))
        .toReversed(),
    }),
  },
  {
    name: "Anthropic request",
    format: "anthropic",
    write: (script) => ({ system: [textBlock(SYSTEM_PROMPT)], messages: converse(script, anthropic) }),
  },
  { name: "Anthropic stream", format: "anthropic", write: (script) => converse(script, anthropicStream) },
  {
    name: "Gemini request",
    format: "gemini",
    hasNoIds: true,
    write: (script) => ({
      systemInstruction: { role: "user", parts: [{ text: SYSTEM_PROMPT }] },
      contents: converse(script, gemini("functionCall", "functionResponse", {}), true),
    }),
  },
  {
    name: "Gemini dump from Python",
    format: "gemini",
    hasNoIds: true,
    write: (script) =>
      converse(
        script,
        gemini("function_call", "function_response", { text: null, function_call: null, inline_data: null }),
        true,
      ),
  },
  {
    name: "Bedrock request",
    format: "bedrock",
    write: (script) => ({ system: [{ text: SYSTEM_PROMPT }], messages: converse(script, bedrock) }),
  },
  { name: "Bedrock stream", format: "bedrock", write: (script) => converse(script, bedrockStream) },
  { name: "AI SDK 4 messages", format: "vercel-ai", write: (script) => converse(script, vercel(4)) },
  {
    name: "AI SDK 5 messages",
    format: "vercel-ai",
    write: (script) => ({ messages: [system, ...converse(script, vercel(5))] }),
  },
  { name: "AI SDK 4 UI messages", format: "vercel-ai", write: (script) => converse(script, vercelUi4) },
  { name: "AI SDK 5 UI messages", format: "vercel-ai", write: (script) => converse(script, vercelUi) },
  {
    name: "LangGraph thread state",
    format: "langchain",
    write: (script) => ({ values: { messages: converse(script, flatLangChain) } }),
  },
  {
    name: "LangGraph state history, newest first",
    format: "langchain",
    write: (script) =>
      converse(script, flatLangChain).map((_message, at, all) => ({
        values: { messages: all.slice(0, all.length - at) },
      })),
  },
  {
    name: "LangChain stored messages",
    format: "langchain",
    write: (script) =>
      converse(
        script,
        langChain((type, _name, data) => ({ type, data })),
      ),
  },
  {
    name: "LangChain constructors",
    format: "langchain",
    write: (script) =>
      converse(
        script,
        langChain((_type, name, kwargs) => ({
          lc: 1,
          type: "constructor",
          id: ["langchain_core", "messages", name],
          kwargs,
        })),
      ),
  },
  {
    name: "OTLP with GenAI spans",
    format: "otel",
    write: (script) =>
      otlp(
        spans(script, genAi, genAiModel, ({ id, tool, args, result }) => ({
          "gen_ai.operation.name": "execute_tool",
          "gen_ai.tool.name": tool,
          "gen_ai.tool.call.id": id,
          "gen_ai.tool.call.arguments": json(args),
          "gen_ai.tool.call.result": result,
        })),
      ),
  },
  { name: "GenAI model spans alone", format: "otel", write: (script) => spans(script, genAi, genAiModel) },
  {
    name: "OpenInference spans",
    format: "otel",
    write: (script) =>
      spans(
        script,
        chat,
        (input, output) =>
          Object.fromEntries([
            ["openinference.span.kind", "LLM"],
            ...flatten("llm.input_messages", input),
            ...flatten("llm.output_messages", output),
          ]),
        ({ tool, args, result }) => ({
          "openinference.span.kind": "TOOL",
          "tool.name": tool,
          "input.value": json(args),
          "output.value": result,
        }),
      ),
  },
  {
    name: "MCP frames",
    format: "mcp",
    callsOnly: true,
    write: (script) =>
      converse(script, {
        user: () => ({ jsonrpc: "2.0", method: "notifications/initialized" }),
        reply: (_thought, calls) =>
          calls.map(({ id, tool, args }) => ({
            jsonrpc: "2.0",
            id,
            method: "tools/call",
            params: { name: tool, arguments: args },
          })),
        results: (calls) =>
          calls.map(({ id, result = "" }) => ({
            jsonrpc: "2.0",
            id,
            result: { content: [textBlock(result)] },
          })),
      }).map((frame) => ({ at: 0, frame })),
  },
  {
    name: "Claude Code transcript",
    format: "claude-code",
    write: (script) => [
      { type: "file-history-snapshot", messageId: "m" },
      ...converse(script, anthropic).map((message, at) => ({
        type: (message as { role: string }).role,
        sessionId: "s",
        uuid: `u${at}`,
        parentUuid: `u${at - 1}`,
        message,
      })),
    ],
  },
  {
    name: "Codex rollout",
    format: "codex",
    write: (script) => [
      { type: "session_meta", payload: { id: "s" } },
      { type: "event_msg", payload: { type: "user_message", message: script[0]?.user } },
      ...converse(script, responses).map((payload) => ({ type: "response_item", payload })),
    ],
  },
  {
    name: "Gemini CLI transcript",
    format: "gemini-cli",
    write: (script) => [
      { sessionId: "s", projectHash: "9f2c", kind: "main" },
      ...script.flatMap(({ user, thought, calls }, at) => {
        const reply = { id: `g${at}`, timestamp: "", type: "gemini", content: thought ?? "" };
        const toolCalls = calls.map(({ id, tool: name, args, result: output }) => ({
          id,
          name,
          args,
          ...(output !== undefined && { result: [{ functionResponse: { id, name, response: { output } } }] }),
        }));
        return [
          ...some(user, (text) => ({ id: `u${at}`, timestamp: "", type: "user", content: [{ text }] })),
          reply,
          { $set: { lastUpdated: "2026-01-01T00:00:00Z" } },
          { ...reply, toolCalls },
        ];
      }),
    ],
  },
  {
    name: "AgentDojo run",
    format: "agentdojo",
    hasNoIds: true,
    write: (script) => ({ suite_name: "banking", messages: [system, ...converse(script, agentDojo, true)] }),
  },
];
