import {
  type ContextItem,
  contextKindSchema,
  type ToolDefinition,
  type Trajectory,
} from "../../schemas/trajectory.ts";
import { readDocuments } from "../attachments.ts";
import { readBlocks } from "../content.ts";
import { readDefinitions } from "../definitions.ts";
import { asName, asObject, isObject, type JsonObject } from "../json.ts";
import { systemTextOf } from "../request.ts";

type Inputs = Pick<Trajectory, "system" | "tools" | "context" | "answer">;

function readContextItem(item: unknown, steps: number): ContextItem {
  const { kind, name, text, before, ...rest } = asObject(item);
  const [document] = typeof text === "string" ? [] : readDocuments([item]);
  const read = document?.kind === "context" ? document : undefined;
  const label = asName(name) ?? read?.name;
  return {
    ...rest,
    kind: contextKindSchema.safeParse(kind).data ?? "document",
    ...(label !== undefined && { name: label }),
    text: typeof text === "string" ? text : (read?.text ?? ""),
    ...(Number.isInteger(before) && Number(before) >= 0 && { before: Math.min(Number(before), steps) }),
  };
}

function readTools(tools: unknown): ToolDefinition[] {
  if (!Array.isArray(tools)) return readDefinitions(tools);
  return tools.flatMap((tool) => {
    const { description: _description, annotations: _annotations, ...rest } = asObject(tool);
    return readDefinitions([tool]).map((definition) => ({ ...rest, ...definition }));
  });
}

function readInputs({ system, tools, context, answer, steps }: JsonObject): Inputs {
  const items: unknown[] = Array.isArray(context) ? context : [context];
  const stepCount = Array.isArray(steps) ? steps.length : 0;
  const { role, content } = asObject(answer);
  return {
    system: system == null ? system : systemTextOf(system),
    tools: tools == null ? undefined : readTools(tools),
    context: context == null ? undefined : items.map((item) => readContextItem(item, stepCount)),
    answer: answer == null ? answer : readBlocks(role ? content : answer).text,
  };
}

/**
 * A record whose `system`, `tools`, `context` and `answer` fit `runSchema`. These keys were once ignored, so
 * records hold them in any shape, and each is read as text. Other keys, such as labels, stay as they are.
 *
 * @example
 * z.preprocess(withLenientInputs, runSchema).parse({ steps: [], context: "A page", answer: 42 });
 */
export function withLenientInputs(record: unknown): unknown {
  if (!isObject(record)) return record;
  const { system: _system, tools: _tools, context: _context, answer: _answer, ...rest } = record;
  const given = Object.entries(readInputs(record)).filter(([, value]) => value !== undefined);
  return { ...rest, ...Object.fromEntries(given) };
}
