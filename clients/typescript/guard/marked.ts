import { byPath, mapStrings } from "../../../shared/scan/json.ts";
import { CUT_MARKER, withMarkers } from "../../../shared/scan/markers.ts";
import type { ScanResult } from "../../../shared/schemas/scan.ts";

/** The value with a marker in place of each cut. What the scan was not sent, such as an image, stays in it. */
export function marked(value: unknown, { removed, sanitized, findings }: ScanResult): unknown {
  if (removed?.length) {
    const cuts = byPath(removed);
    const placed = new Set<string>();
    const result = mapStrings(value, ({ path, text }) => {
      if (cuts.has(path)) placed.add(path);
      return withMarkers(text, cuts.get(path) ?? []);
    });
    if (placed.size === cuts.size) return result;
  }
  // An older server does not say where it cut, so the marker follows what is left.
  const flagged = byPath(findings);
  return mapStrings(sanitized, ({ path, text }) => (flagged.has(path) ? text + CUT_MARKER : text));
}
