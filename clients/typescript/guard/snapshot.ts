import type { Warning } from "../../../shared/schemas/verdict.ts";

export interface Snapshot {
  json: unknown;
  warnings: Warning[];
}

/** A value as JSON, which is how a model is shown it. Later changes to the value do not reach the copy. */
export function snapshot(value: unknown): Snapshot {
  const unread = new Set<string>();
  function replace(this: Record<string, unknown>, key: string, converted: unknown): unknown {
    // `converted` has been through toJSON, which spells a Buffer out as numbers.
    const original = this[key];
    if (isOpaque(original)) {
      const kind = Object.prototype.toString.call(original).slice("[object ".length, -1);
      unread.add(kind);
      return `[${kind}]`;
    }
    if (typeof converted === "bigint") return String(converted);
    if (converted instanceof Map || converted instanceof Set) return [...converted];
    if (converted instanceof Error) return { ...converted, message: converted.message };
    return converted;
  }
  let json: unknown = "";
  try {
    json = JSON.parse(JSON.stringify(value ?? "", replace) ?? '""');
  } catch {
    unread.add("value that is not JSON");
  }
  const warnings = [...unread].map((kind) => ({
    code: "unread_content",
    message: `A ${kind} was not read. Turn it into text inside the tool to have it scanned.`,
  }));
  return { json, warnings };
}

export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

function isOpaque(value: unknown): boolean {
  const isBinary = ArrayBuffer.isView(value) || value instanceof ArrayBuffer || value instanceof Blob;
  return isBinary || value instanceof Response || isAsyncIterable(value);
}
