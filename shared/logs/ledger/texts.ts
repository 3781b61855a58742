import { LIMITS } from "../../schemas/limits.ts";
import { isObject, type JsonObject, parseEmbedded } from "../json.ts";

export type Path = readonly (string | number)[];

const LETTER = /[A-Za-z\u00c0-\u1fff\u2c00-\uffff]/g;
const SPACE = /[\s\u200b\u2060]/g;
const JOINED_WORDS = /[a-z](?:[-_+][a-z]{1,20}){5}[a-z]|[A-Z](?:[-_+][A-Z]{1,20}){5}[A-Z]/;
const UNSPACED_SCRIPT = /[\u0e00-\u109f\u2e80-\uffff]{6}/;

function hasThreeWords(value: string): boolean {
  let at = 0;
  for (const next of [LETTER, SPACE, LETTER, SPACE, LETTER]) {
    next.lastIndex = at;
    if (!next.test(value)) return false;
    at = next.lastIndex;
  }
  return true;
}

/** Whether a string can hold a sentence, as an id, a time, a path or a signature cannot. */
export function isText(value: string): boolean {
  return (
    value.length >= 6 && (hasThreeWords(value) || JOINED_WORDS.test(value) || UNSPACED_SCRIPT.test(value))
  );
}

export interface Walk {
  /** Takes each string and key. `path` is good only during the call. */
  onString(text: string, path: Path): void;
  /** Whether to pass over a value, with all that it holds. */
  skips?(value: unknown, path: Path, parent: JsonObject | undefined): boolean;
  /** Also walks the JSON that strings hold. */
  opensJson?: boolean;
}

/** Visits every string of a value in the order written. An OTLP attribute's value is visited under its name. */
export function walkStrings(root: unknown, { onString, skips, opensJson }: Walk): void {
  const path: (string | number)[] = [];
  const ancestors: object[] = [];

  function visitChild(key: string | number, child: unknown, parent?: JsonObject): void {
    path.push(key);
    visit(child, parent);
    path.pop();
  }

  function visit(raw: unknown, parent?: JsonObject): void {
    if (raw === null || (typeof raw !== "string" && typeof raw !== "object")) return;
    if (skips?.(raw, path, parent)) return;
    const value = opensJson && path.length < LIMITS.jsonDepth ? parseEmbedded(raw) : raw;
    if (typeof value === "string") onString(value, path);
    if (typeof value !== "object" || value === null) return;
    // A value that never was JSON text can hold bytes, or itself.
    if (ArrayBuffer.isView(value) || ancestors.includes(value) || path.length > 4 * LIMITS.jsonDepth) return;
    ancestors.push(value);
    if (isObject(value)) {
      for (const key of Object.keys(value)) {
        onString(key, path);
        visitChild(key === "value" && typeof value.key === "string" ? value.key : key, value[key], value);
      }
    } else for (const [index, item] of (value as unknown[]).entries()) visitChild(index, item);
    ancestors.pop();
  }

  visit(root);
}

/** The strings and keys of a value that are text. */
export function textsOf(value: unknown): string[] {
  const texts = new Set<string>();
  walkStrings(value, { onString: (text) => void (isText(text) && texts.add(text)) });
  return [...texts];
}

/** A structure as its reader saw it: each value on a line, less the labels. Empty where none of it is text. */
export function proseOf(value: unknown): string {
  if (typeof value === "string") return value;
  const lines = new Set<string>();
  walkStrings(value, {
    skips(child, path) {
      if (typeof child === "string" && !/^(?:type|role|mime_?type|media_?type)$/i.test(String(path.at(-1))))
        lines.add(child);
      return false;
    },
    onString: (text) => void (isText(text) && lines.add(text)),
  });
  return [...lines].some(isText) ? [...lines].join("\n") : "";
}
