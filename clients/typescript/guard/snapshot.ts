import { readData } from "../../../shared/logs/content.ts";
import type { OwnWarning } from "../../../shared/schemas/verdict.ts";
import { DriftgateError } from "../errors.ts";

export interface Snapshot {
  json: unknown;
  /** The same without the bytes of images, audio and files. */
  readable: unknown;
  warnings: OwnWarning[];
  /** Why the value could not be copied at all. */
  error?: DriftgateError;
}

/** A value as JSON, which is how a model is shown it. Later changes to the value do not reach the copy. */
export function snapshot(value: unknown): Snapshot {
  const opaque = new Set<string>();
  try {
    const json = copyOf(value ?? "", opaque);
    const { text, unread: media } = typeof json === "object" ? readData(json) : { text: "", unread: [] };
    const warnings = [...[...opaque].map(unreadValue), ...media.map(unreadMedia)];
    return { json, readable: media.length > 0 ? JSON.parse(text) : json, warnings };
  } catch (cause) {
    const message = "The value cannot be written as JSON, so it was not read. Turn it into text in the tool.";
    const error = new DriftgateError("invalid_request", message, { cause });
    return { json: "", readable: "", warnings: [], error };
  }
}

function copyOf(value: unknown, opaque: Set<string>): unknown {
  try {
    return toJson(value, opaque);
  } catch {
    // It may hold itself. Writing each object once keeps all of its text, and stays linear.
    return toJson(value, opaque, new Set());
  }
}

function toJson(value: unknown, opaque: Set<string>, written?: Set<unknown>): unknown {
  function replace(this: Record<string, unknown>, key: string, converted: unknown): unknown {
    // `converted` has been through toJSON, which spells a Buffer out as numbers.
    const original = this[key];
    if (isOpaque(original)) {
      opaque.add(kindOf(original));
      return `[${kindOf(original)}]`;
    }
    if (written && typeof converted === "object" && converted !== null) {
      if (written.has(original)) return "[Repeated]";
      written.add(original);
    }
    if (typeof converted === "bigint") return String(converted);
    if (converted instanceof Map || converted instanceof Set) return [...converted];
    if (converted instanceof Error) return { ...converted, message: converted.message };
    return converted;
  }
  return JSON.parse(JSON.stringify(value, replace) ?? '""');
}

function unreadValue(kind: string): OwnWarning {
  const message = `A ${kind} was not read. Turn it into text inside the tool to have it scanned.`;
  return { code: "unread_content", message };
}

function unreadMedia(what: string): OwnWarning {
  return { code: "unread_media", message: `Not read: ${what}. It may hold instructions.` };
}

export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

function isOpaque(value: unknown): boolean {
  const isBinary = ArrayBuffer.isView(value) || value instanceof ArrayBuffer || value instanceof Blob;
  return isBinary || value instanceof Response || isAsyncIterable(value);
}
