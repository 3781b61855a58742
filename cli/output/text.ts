/** Controls, and the invisible characters that reorder or hide text. Joiners stay: real words need them. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|[\u{e0100}-\u{e01ef}]|(?![\u200c\u200d])\p{Cf}/gu;

/** Text that a terminal shows and does not obey. All that comes from a file or a server goes through here. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** As `printable`, but lines and tabs stay. */
export function printableLines(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\n\t]+/g, printable);
}

/** One printable line of at most about `length` characters. */
export function clip(text: string, length: number): string {
  const characters = [
    ...printable(
      text
        .replace(/[ \t\r\n]+/g, " ")
        .trim()
        .slice(0, 2 * length + 2),
    ),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/** One line of JSON. */
export function jsonLine(value: unknown): string {
  return escapeUnsafe(JSON.stringify(value));
}

/** Indented JSON. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[^\n]+/g, escapeUnsafe);
}

/** `JSON.stringify` alone leaves C1 controls and bidi overrides in. */
function escapeUnsafe(json: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json.replace(UNSAFE, (character) => character.split("").map(escapeUnit).join(""));
}

/** Breaks a line at its spaces. */
export function wrap(line: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of line.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** `{ server: "notes" }` gives `["server notes"]`. */
export function labelsOf(fields: object = {}): string[] {
  return Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key} ${value}`));
}
