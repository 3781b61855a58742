export interface JsonString {
  /**
   * Keys and indexes joined by dots, as in `results.0.body`. A key that is not a plain name is quoted, as in
   * `a["b.c"]`, and a final `~` means the key itself, not its value.
   */
  path: string;
  text: string;
  /** The nearest key above it. A key itself has none. */
  field?: string | undefined;
}

/** Too short to hold an instruction, and safe to write after a dot. */
const PLAIN_KEY = /^[\w$@-]{1,20}$/;
const MAX_KEY_IN_PATH = 64;

function childPath(path: string, key: string, position: number): string {
  if (/^[\w$@-]{1,64}$/.test(key)) return path === "" ? key : `${path}.${key}`;
  const shown = key.length > MAX_KEY_IN_PATH ? `${key.slice(0, MAX_KEY_IN_PATH)}…${position}` : key;
  return `${path}[${JSON.stringify(shown)}]`;
}

/** A copy of a JSON value with each string replaced. Keys count as strings: a model reads them too. */
export function mapStrings(
  value: unknown,
  replace: (string: JsonString) => string,
  path = "",
  field?: string,
): unknown {
  if (typeof value === "string") return replace({ path, text: value, field });
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      mapStrings(item, replace, path === "" ? `${index}` : `${path}.${index}`, field),
    );
  }
  const taken = new Set(Object.keys(value));
  return Object.fromEntries(
    Object.entries(value).map(([key, member], position) => {
      const memberPath = childPath(path, key, position);
      let newKey = PLAIN_KEY.test(key) ? key : replace({ path: `${memberPath}~`, text: key });
      // A key that was cut must not take the place of another member.
      if (newKey !== key) {
        while (taken.has(newKey)) newKey += `_${position}`;
        taken.add(newKey);
      }
      return [newKey, mapStrings(member, replace, memberPath, key.slice(0, MAX_KEY_IN_PATH))];
    }),
  );
}

export function stringsOf(value: unknown): JsonString[] {
  const strings: JsonString[] = [];
  mapStrings(value, (string) => {
    strings.push(string);
    return string.text;
  });
  return strings;
}

/** Findings or cuts, by the string that they index. */
export function byPath<T extends { path?: string | undefined }>(spans: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const span of spans) {
    const path = span.path ?? "";
    if (!groups.get(path)?.push(span)) groups.set(path, [span]);
  }
  return groups;
}
