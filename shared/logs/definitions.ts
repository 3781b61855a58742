import type { ToolDefinition } from "../schemas/trajectory.ts";
import { UNKNOWN_TOOL } from "./events.ts";
import { asName, asObject, field, isObject, type JsonObject, parseEmbedded } from "./json.ts";
import { isText, textsOf } from "./ledger/texts.ts";
import type { LogEvent } from "./types.ts";

const WRAPPER_KEYS = ["function", "custom", "toolSpec"];
const SCHEMA_KEYS = ["parameters", "inputSchema", "parametersJsonSchema", "argsSchema"];
const MOST_NESTING = 4;

function readDefinition(tool: JsonObject): ToolDefinition[] {
  const body = WRAPPER_KEYS.map((key) => tool[key]).find(isObject) ?? tool;
  const schema = SCHEMA_KEYS.map((key) => field(body, key)).find((value) => value !== undefined);
  const parameters = parseEmbedded(asObject(schema).json ?? schema);
  const annotations = isObject(body.annotations) ? body.annotations : undefined;
  const name = asName(body.name);
  const told = typeof body.description === "string" ? body.description : "";
  // A title, an output schema or an example is shown to the model too, and so is the name.
  const known = new Set([told, schema, ...textsOf([parameters, annotations])]);
  const description = [told, ...textsOf(tool).filter((text) => !known.has(text))].filter(Boolean).join("\n");
  if (name === undefined && description === "") return [];
  return [
    {
      name: name ?? asName(tool.type) ?? UNKNOWN_TOOL,
      ...(description && { description }),
      ...(parameters != null && { parameters }),
      ...(annotations && { annotations }),
    },
  ];
}

/** The tools that an agent was shown, in any vendor's shape: a list, a group, bare names, or a map by name. */
export function readDefinitions(source: unknown, depth = 0): ToolDefinition[] {
  const value = parseEmbedded(source);
  if (typeof value === "string" && value.trim() !== "")
    return [isText(value) ? { name: UNKNOWN_TOOL, description: value } : { name: value }];
  if (depth > MOST_NESTING) return [];
  if (Array.isArray(value)) return value.flatMap((item) => readDefinitions(item, depth + 1));
  if (!isObject(value)) return [];
  const { tools, functionDeclarations, function_declarations, ...group } = value;
  const members = tools ?? functionDeclarations ?? function_declarations;
  if (Array.isArray(members)) {
    const own = readDefinition(group).filter(({ description }) => description);
    return [...own, ...readDefinitions(members, depth + 1)];
  }
  if (depth > 0 || ["name", "type", ...WRAPPER_KEYS].some((key) => key in value))
    return readDefinition(value);
  return Object.entries(value).flatMap(([name, tool]) =>
    readDefinition(isObject(tool) ? { name, ...tool } : { name, description: tool }),
  );
}

export function defined(source: unknown): LogEvent[] {
  return readDefinitions(source).map((definition) => ({ kind: "tool", definition }));
}
