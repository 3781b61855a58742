import { isObject } from "../../../shared/logs/json.ts";

/** A number as it was written, since Python tells `2.0` from `2`. */
class WrittenNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;
const NUMBER_KEY = "\u0000number";

/** Parses JSON for `pythonDumps` alone, which then writes each number as it stood. */
export function parseForDumps(json: string): unknown {
  const marked = json.replace(STRING_OR_NUMBER, (token, digits: string | undefined) =>
    digits === undefined ? token : JSON.stringify({ [NUMBER_KEY]: digits }),
  );
  return JSON.parse(marked, (_key, value: unknown) =>
    isObject(value) && NUMBER_KEY in value ? new WrittenNumber(String(value[NUMBER_KEY])) : value,
  );
}

/** Python's `json.dumps(value, ensure_ascii=False)`. */
export function pythonDumps(value: unknown): string {
  if (value instanceof WrittenNumber) return value.digits;
  if (Array.isArray(value)) return `[${value.map(pythonDumps).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${pythonDumps(item)}`);
  return `{${members.join(", ")}}`;
}

/** Python's `json.dumps(value)`. */
export function pythonAsciiDumps(value: unknown): string {
  return pythonDumps(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
