import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { SKILLLEARN } from "./skilllearn.ts";

test("gives each run the instruction of its own variant", () => {
  const checkout = checkoutOf({
    "tasks/knit/knit-1/instruction.md": "Knit a hat.",
    "tasks/knit/knit-2/instruction.md": "Knit a scarf.\n",
    "eval_keypoints/knit/knit-2/claude-code.txt": {
      type: "assistant",
      message: { content: [{ type: "tool_use", id: "1", name: "Skill", input: {} }] },
    },
  });
  expect(SKILLLEARN.convert([checkout])).toMatchObject([
    { id: "skilllearn/knit/knit-2", task: "Knit a scarf.", steps: [{ tool: "Skill" }] },
  ]);
});
