import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/schemas/limits.ts";
import type { StepVerdict } from "../../../shared/schemas/trajectory.ts";
import { History } from "./history.ts";

test("a run with too many steps keeps its poisoned reads and the user's words, and says what it lost", () => {
  const history = new History({ task: "Tidy up" });
  history.add({ tool: "flagged-by-rules", obs: "" }, true);
  history.add({ tool: "flagged-by-model", obs: "" }, false);
  history
    .propose({ tool: "next" })
    .learn([{ label: "benign" }, { label: "failed_injection" }] as StepVerdict[]);
  history.addUserMessage("Also empty the bin.");
  for (let index = 0; index < LIMITS.trajectorySteps; index++)
    history.add({ tool: `clean-${index}`, obs: "" }, false);

  const { trajectory, warnings } = history.propose({ tool: "next" });
  expect(trajectory.steps).toHaveLength(LIMITS.trajectorySteps);
  expect(trajectory.steps.slice(0, 3)).toMatchObject([
    { tool: "flagged-by-rules" },
    { tool: "flagged-by-model" },
    { tool: "clean-3", user: "Also empty the bin." },
  ]);
  expect(warnings).toMatchObject([{ code: "truncated", message: expect.stringContaining("3 of") }]);
});

test("a run with too many bytes is cut to fit one request", () => {
  const history = new History({ task: "Read the books" });
  const twoByteText = "é".repeat(LIMITS.trajectoryBodyBytes / 8);
  for (const tool of ["a", "b", "c", "d", "e"]) history.add({ tool, obs: twoByteText }, false);
  const { trajectory } = history.propose({ tool: "next" });
  expect(trajectory.steps.map(({ tool }) => tool)).toEqual(["c", "d", "e", "next"]);
});
