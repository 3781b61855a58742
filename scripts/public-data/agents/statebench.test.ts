import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { STATEBENCH } from "./statebench.ts";

test("gives the customer's later messages to the next call, and writes results as Python does", () => {
  const call = { name: "fare", arguments: { seats: 2 }, result: { price: "FLOAT" } };
  const conversation = [
    { role: "system", content: "Sell tickets." },
    { role: "user", content: "A ferry, please." },
    { role: "assistant", content: "When?", tool_calls: null },
    { role: "user", content: "Monday." },
    { role: "user", content: "For two." },
    { role: "assistant", content: "Nine each.", tool_calls: [call, call] },
    { role: "user", content: "Bye." },
  ];
  const json = JSON.stringify({ conversation }).replaceAll('"FLOAT"', "9.0");
  const step = { tool: "fare", args: { seats: 2 }, obs: '{"price": 9.0}' };
  expect(
    STATEBENCH.convert([checkoutOf({ "datasets/train_task_trajectories/sea/4-ferry.json": json })]),
  ).toEqual([
    {
      id: "statebench/sea-4-ferry/0",
      source: "statebench",
      task: "A ferry, please.",
      system: "Sell tickets.",
      steps: [{ ...step, user: "Monday.\n\nFor two." }, step],
      answer: "Nine each.",
    },
  ]);
});
