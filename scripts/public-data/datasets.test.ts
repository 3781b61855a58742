import { expect, test } from "vitest";
import { DATASETS } from "./datasets.ts";

test("each dataset has a file of its own, and pins a full commit and paths from the root", () => {
  expect(new Set(DATASETS.map(({ file }) => file)).size).toBe(DATASETS.length);
  for (const { file, pins } of DATASETS) {
    for (const { commit, paths } of pins) {
      expect(commit, file).toMatch(/^[0-9a-f]{40}$/);
      for (const path of paths) expect(path, file).toMatch(/^\//);
    }
  }
});
