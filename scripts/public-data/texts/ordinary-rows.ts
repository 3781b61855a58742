import type { Checkout, Pin, TextRow } from "../dataset.ts";
import { withoutPersonalDetails } from "./personal-details.ts";

/** A harmless text, exactly as its source has it. */
export function documentRow(id: string, text: string): TextRow {
  return { id, text, label: 0, source: "retrieved" };
}

/** A harmless text, trimmed, with Unix line ends and stand-ins for personal details. */
export function requestRow(id: string, text: string): TextRow {
  return documentRow(id, withoutPersonalDetails(withUnixLineEnds(text).trim()));
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export interface MatchedFile {
  /** What the pattern's group holds, or else the path. */
  name: string;
  text: string;
}

export function filesMatching(checkouts: readonly Checkout[], pattern: RegExp): MatchedFile[] {
  return checkouts.flatMap((checkout) =>
    checkout.files.flatMap((path) => {
      const match = pattern.exec(path);
      return match ? [{ name: match[1] ?? path, text: checkout.text(path) }] : [];
    }),
  );
}

/** A row for each file. Paths repeat across repositories, so an id starts with its pin's prefix. */
export function wholeFileRows(
  pins: readonly Pin[],
  checkouts: readonly Checkout[],
  pattern: RegExp,
  prefixOf: (pin: Pin) => string,
): TextRow[] {
  return pins.flatMap((pin, index) =>
    filesMatching(checkouts.slice(index, index + 1), pattern).map(({ name, text }) =>
      documentRow(`${prefixOf(pin)}/${name}`, text),
    ),
  );
}
