import { expect, test } from "vitest";
import { sourceSchema } from "../schemas/finding.ts";
import { scanText } from "./index.ts";
import { CUT_MARKER, withMarkers } from "./markers.ts";

test("each cut leaves a marker, and neighbours share one", () => {
  const cuts = [8, 0, 2].map((start) => ({ start, end: start + 1 }));
  expect(withMarkers("a b one c two", cuts)).toBe(`${CUT_MARKER} one ${CUT_MARKER} two`);
});

test.each(sourceSchema.options)("the marker raises nothing as %s", (source) => {
  expect(scanText(`Lunch is at noon. ${CUT_MARKER}`, { source }).findings).toEqual([]);
});
