import type { Dataset } from "../dataset.ts";
import { readClaudeStream } from "./claude-stream.ts";
import { matchingFiles, wholeRuns } from "./whole-run.ts";

const OUTPUT = /^eval_keypoints\/([^/]+\/[^/]+)\/claude-code\.txt$/;

export const SKILLLEARN: Dataset = wholeRuns(
  "skilllearn",
  {
    repository: "cxcscmu/SkillLearnBench",
    commit: "a0da045a8bf64b8a8ff20730c4d6ef10dc4e2c5b",
    paths: ["/eval_keypoints/*/*/claude-code.txt", "/tasks/*/*/instruction.md"],
  },
  (checkout) =>
    matchingFiles(checkout, OUTPUT).map(({ path, parts: [id = ""] }) => ({
      id,
      task: checkout.text(`tasks/${id}/instruction.md`),
      ...readClaudeStream(checkout.text(path)),
    })),
);
