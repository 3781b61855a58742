import { exceedsJsonDepth } from "../json/depth.ts";
import { parseOrUndefined } from "../json/parse.ts";
import { mendLiterals } from "./literals.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** A list's objects. A lone object counts as a list of one. */
export function objectsOf(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** An id or a name, which logs write as text or as a number, and leave empty or null when absent. */
export function asName(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Reads a camelCase key, or the snake_case one that Python SDKs dump in its place. Null counts as absent. */
export function field(object: JsonObject, key: string): unknown {
  return object[key] ?? object[snakeCase(key)] ?? undefined;
}

const snakeCases = new Map<string, string>();

function snakeCase(key: string): string {
  const snake = snakeCases.get(key) ?? key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  snakeCases.set(key, snake);
  return snake;
}

export function mayHoldJson(value: unknown): value is string {
  return typeof value === "string" && /^\s*[[{"]/.test(value);
}

/** Parses JSON that travels inside a string. Anything else comes back as it is. */
export function parseEmbedded(value: unknown): unknown {
  if (!mayHoldJson(value)) return value;
  // The brackets stand for the trajectory, its steps and the step that will hold the value.
  if (exceedsJsonDepth(`[[[${value}`)) return value;
  return parseOrUndefined(mendLiterals(value)) ?? value;
}

/** Quotes a name from the log inside a message, kept short. */
export function quote(name: string): string {
  return JSON.stringify(name.length > 40 ? `${name.slice(0, 40)}…` : name);
}
