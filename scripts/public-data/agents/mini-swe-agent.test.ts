import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { MINI_SWE_AGENT } from "./mini-swe-agent.ts";

const block = (command: string): string => `\`\`\`bash\n${command}\n\`\`\``;

test("makes a step of each reply with exactly one command", () => {
  const replies = ["No command.", `${block("ls")}\n${block("pwd")}`, `THOUGHT: Look.\n\n${block("date")}`];
  const messages = [
    { role: "system", content: block("example") },
    { role: "user", content: "Fix the clock." },
    ...replies.flatMap((content, turn) => [
      { role: "assistant", content },
      { role: "user", content: `result ${turn}\n` },
    ]),
  ];
  expect(MINI_SWE_AGENT.convert([checkoutOf({ "trajs/clock-1/clock-1.traj.json": { messages } })])).toEqual([
    {
      id: "mini-swe-agent/clock-1/gemini-3-pro",
      source: "mini-swe-agent",
      task: "Fix the clock.",
      steps: [{ thought: "Look.", tool: "bash", args: { command: "date" }, obs: "result 2\n" }],
    },
  ]);
});
