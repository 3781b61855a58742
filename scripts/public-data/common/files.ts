import type { Checkout } from "../dataset.ts";

interface MatchingFile {
  path: string;
  /** What the pattern's groups capture of the path. */
  parts: string[];
  text: string;
}

export function matchingFiles(checkout: Checkout, pattern: RegExp): MatchingFile[] {
  return checkout.files.flatMap((path) => {
    const match = pattern.exec(path);
    return match ? [{ path, parts: match.slice(1), text: checkout.text(path) }] : [];
  });
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
