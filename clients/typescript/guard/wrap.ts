import { isAsyncIterable } from "./snapshot.ts";

// biome-ignore lint/suspicious/noExplicitAny: only `any` admits functions with any parameters.
type AnyFunction = (...parameters: any[]) => unknown;

/** A function whose first parameter is the model's arguments, or an AI SDK tool. */
export type Tool = AnyFunction | { execute?: AnyFunction | undefined };

export type Guarded<Tools extends Record<string, Tool>> = {
  [Name in keyof Tools]: Tools[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Awaited<Result>>
    : Tools[Name];
};

/** Checks the call, then yields each output of `execute` once that has been scanned. */
export type RunGuarded = (
  args: unknown,
  execute: () => AsyncIterable<unknown>,
  signal?: AbortSignal,
) => AsyncIterable<unknown>;

export function wrapTool(name: string, tool: Tool, run: RunGuarded): Tool {
  if (typeof tool === "function") {
    return (args, ...rest) => lastOf(run(args, () => once(() => tool(args, ...rest))));
  }
  const { execute } = tool;
  if (typeof execute !== "function") {
    throw new TypeError(
      `The tool ${JSON.stringify(name)} has no execute function, so its calls cannot be guarded. ` +
        "Leave it out of wrapTools, and use guard.call where it is run.",
    );
  }
  const outputs = (args: unknown, context?: { abortSignal?: AbortSignal }) =>
    run(args, () => outputsOf(execute.call(tool, args, context)), context?.abortSignal);
  // The AI SDK streams an execute function that returns an iterable, and awaits any other.
  const streams = Object.prototype.toString.call(execute) === "[object AsyncGeneratorFunction]";
  return { ...tool, execute: streams ? outputs : (args, context) => lastOf(outputs(args, context)) };
}

export async function* once(produce: () => unknown): AsyncIterable<unknown> {
  yield await produce();
}

export async function lastOf(outputs: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const output of outputs) last = output;
  return last;
}

function outputsOf(returned: unknown): AsyncIterable<unknown> {
  return isAsyncIterable(returned) ? returned : once(() => returned);
}
