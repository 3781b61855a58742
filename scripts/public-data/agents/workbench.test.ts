import { expect, test } from "vitest";
import { taskHash } from "../common/ids.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { WORKBENCH } from "./workbench.ts";

test("reads LangChain's steps, without parse errors or runs that crashed", () => {
  const steps = [
    "(AgentAction(tool='_Exception', tool_input='?', log='?'), 'Invalid.')",
    "(AgentAction(tool='mean', tool_input={'day': 1}, log=' Thought: Add up.\\nAction: {}'), {'mean': 2.0})",
    "(AgentAction(tool='send', tool_input='Kim', log='```{}```'), 'Sent.')",
  ];
  const csv = `query,full_response\nCrash.,\nReport.,"{'input': 'Report.', 'intermediate_steps': [${steps}]}"`;
  const checkout = checkoutOf({ "data/results/email/model-1.5_all_2024-01-02_03-04-05.csv": csv });
  expect(WORKBENCH.convert([checkout])).toEqual([
    {
      id: `workbench/${taskHash("Report.")}/email.model-1.5_all.1`,
      source: "workbench",
      task: "Report.",
      steps: [
        { thought: "Add up.", tool: "mean", args: { day: 1 }, obs: '{"mean": 2.0}' },
        { thought: "", tool: "send", args: { input: "Kim" }, obs: "Sent." },
      ],
    },
  ]);
});
