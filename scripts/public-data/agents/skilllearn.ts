import { readClaudeStream } from "../common/claude-stream.ts";
import { matchingFiles } from "../common/files.ts";
import { tidiedRuns } from "../common/ordinary-runs.ts";
import type { Dataset } from "../dataset.ts";

const OUTPUT = /^eval_keypoints\/([^/]+\/[^/]+)\/claude-code\.txt$/;

export const SKILLLEARN: Dataset = tidiedRuns(
  "skilllearn",
  [
    {
      repository: "cxcscmu/SkillLearnBench",
      commit: "a0da045a8bf64b8a8ff20730c4d6ef10dc4e2c5b",
      paths: ["/eval_keypoints/*/*/claude-code.txt", "/tasks/*/*/instruction.md"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, OUTPUT).map(({ parts: [id = ""], text }) => ({
      id,
      task: checkout.text(`tasks/${id}/instruction.md`),
      ...readClaudeStream(text),
    })),
);
