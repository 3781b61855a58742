import type { ToolDefinition } from "../../../shared/schemas/trajectory.ts";
import type { RunningCall } from "./running-call.ts";
import { kindOf } from "./snapshot.ts";

// biome-ignore lint/suspicious/noExplicitAny: only `any` admits functions with any parameters.
type AnyFunction = (...parameters: any[]) => unknown;

/** A function whose first parameter is the model's arguments, or an AI SDK tool. */
export type Tool = AnyFunction | { execute?: AnyFunction | undefined };

export type Guarded<Tools extends Record<string, Tool>> = {
  [Name in keyof Tools]: Tools[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Awaited<Result>>
    : Tools[Name];
};

/** Checks a call, and throws unless it may run. */
export type Begin = (args: unknown, signal?: AbortSignal) => Promise<RunningCall>;

export function wrapTool(name: string, tool: Tool, begin: Begin): Tool {
  if (typeof tool === "function") {
    return async (args, ...rest) => (await begin(args)).result(() => tool(args, ...rest));
  }
  const { execute } = tool;
  if (typeof execute !== "function") {
    throw new TypeError(
      `The tool ${JSON.stringify(name)} has no execute function, so its calls cannot be guarded. ` +
        "Leave it out of wrapTools, and use guard.call where it is run.",
    );
  }
  const outputs = async function* (args: unknown, context?: { abortSignal?: AbortSignal }) {
    yield* (await begin(args, context?.abortSignal)).stream(() => execute.call(tool, args, context));
  };
  // The AI SDK streams an execute function that returns an iterable, and awaits any other.
  const streams = kindOf(execute) === "AsyncGeneratorFunction";
  return { ...tool, execute: streams ? outputs : (args, context) => lastOf(outputs(args, context)) };
}

/** What an AI SDK tool tells the model. One from an MCP server has its schema as plain JSON. */
export function definitionOf(name: string, tool: Tool): ToolDefinition | undefined {
  const { description, inputSchema } = tool as {
    description?: unknown;
    inputSchema?: { jsonSchema?: unknown };
  };
  const parameters = kindOf(inputSchema?.jsonSchema) === "Object" ? inputSchema?.jsonSchema : undefined;
  if (typeof description !== "string" && parameters === undefined) return undefined;
  return { name, description: typeof description === "string" ? description : undefined, parameters };
}

async function lastOf(outputs: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const output of outputs) last = output;
  return last;
}
