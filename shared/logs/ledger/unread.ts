import type { Coverage } from "./coverage.ts";
import { isText, type Path, walkStrings } from "./texts.ts";
import { isTrustedField } from "./trusted.ts";

/** Finds each text in a value that was not read and stands in no trusted field. */
export function eachUnread(
  value: unknown,
  coverageAt: (path: Path) => Coverage,
  take: (text: string, path: Path) => void,
): void {
  walkStrings(value, {
    opensJson: true,
    skips: (child, path, parent) =>
      isTrustedField(path, parent) || (typeof child === "string" && coverageAt(path).holdsExactly(child)),
    onString(text, path) {
      if (isText(text) && !coverageAt(path).holds(text)) take(text, path);
    },
  });
}

/** The texts of a value that were not read. From now on they count as read. */
export function takeUnread(value: unknown, coverage: Coverage): string[] {
  const texts: string[] = [];
  eachUnread(
    value,
    () => coverage,
    (text) => {
      texts.push(text);
      coverage.add(text);
    },
  );
  return texts;
}
