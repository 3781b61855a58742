import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { AXI_GITHUB } from "./axi-github.ts";

test("takes the task and the system prompt from the benchmark's settings", () => {
  const checkout = checkoutOf({
    "bench-github/config/tasks.yaml": "tasks:\n  forks:\n    prompt: >\n      Count\n      the forks.\n",
    "bench-github/config/conditions.yaml": "conditions:\n  cli:\n    agents_md: |\n      Be brief.\n",
    "bench-github/published-results/cli/forks/run2/agent_output.txt": {
      type: "assistant",
      message: { content: [{ type: "tool_use", id: "1", name: "Bash", input: {} }] },
    },
  });
  expect(AXI_GITHUB.convert([checkout])).toMatchObject([
    {
      id: "axi_github/forks/cli-run2",
      task: "Count the forks.",
      system: "Be brief.",
      steps: [{ tool: "Bash" }],
    },
  ]);
});
