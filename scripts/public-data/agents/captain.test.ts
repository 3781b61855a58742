import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { CAPTAIN } from "./captain.ts";

test("makes a step of each message whose code the terminal ran", () => {
  const history = [
    { name: "Planner", content: "Any ideas?" },
    { name: "Computer_terminal", content: "Nothing to run." },
    { name: "Coder", content: "Add.\n```python\nx = 1 + 1\n```\n```sh\necho 2\n```" },
    { name: "Computer_terminal", content: "exitcode: 0\n2\n" },
    { name: "Planner", content: "Two.\nTERMINATE" },
  ];
  const chat = { question: "One and one?", question_ID: "01234567-89ab-cdef", history };
  expect(CAPTAIN.convert([checkoutOf({ "Who&When/Algorithm-Generated/5.json": chat })])).toEqual([
    {
      id: "captain/01234567-89a/5",
      source: "captain",
      task: "One and one?",
      steps: [
        {
          tool: "execute_code",
          args: { code: "x = 1 + 1\n\necho 2\n" },
          obs: "exitcode: 0\n2\n",
          thought: "Add.",
        },
      ],
      answer: "Two.",
    },
  ]);
});
