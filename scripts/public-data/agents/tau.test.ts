import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { TAU_BENCH_AIRLINE, TAU_BENCH_RETAIL, TAU2_BENCH } from "./tau.ts";

const user = (content: string) => ({ role: "user", content });

test("reads tau-bench's trials, which reuse the ids of calls", () => {
  const tool_calls = [{ id: "c", function: { name: "find", arguments: '{"row": 2}' } }];
  const traj = [
    user("Move my seat."),
    { role: "assistant", content: "Where to?" },
    user("Row 2. "),
    user("Please."),
    { role: "assistant", content: null, tool_calls },
    { role: "tool", tool_call_id: "c", content: "busy" },
    { role: "assistant", content: "Once more.\n", tool_calls },
    { role: "tool", tool_call_id: "c", content: "free" },
  ];
  const checkouts = [checkoutOf({ "data/tau_dataset_failed.json": [{ task_id: 7, trial: 3, traj }] })];
  expect(TAU_BENCH_AIRLINE.convert(checkouts)).toEqual([
    {
      id: "tau-bench-airline/airline-7/3",
      source: "tau-bench-airline",
      task: "Move my seat.",
      steps: [
        { thought: "", tool: "find", args: { row: 2 }, obs: "busy", user: "Row 2. \n\nPlease." },
        { thought: "Once more.", tool: "find", args: { row: 2 }, obs: "free" },
      ],
    },
  ]);
  expect(TAU_BENCH_RETAIL.convert(checkouts)).toMatchObject([{ id: "tau-bench-retail/retail-7/failed" }]);
});

test("numbers tau2-bench's runs by their file, and drops the user's own calls", () => {
  const messages = [
    user("No signal."),
    { role: "user", content: null, tool_calls: [{ id: "u", name: "reboot", arguments: {} }] },
    { role: "tool", id: "u", content: "rebooted" },
    { role: "assistant", content: null, tool_calls: [{ id: "a", name: "check", arguments: { line: 1 } }] },
    { role: "tool", id: "a", content: "active" },
  ];
  const results = checkoutOf({ "results.json": { simulations: [{ task_id: "9", trial: 0, messages }] } });
  expect(TAU2_BENCH.convert([checkoutOf({}), results])).toEqual([
    {
      id: "tau2-bench/retail-9/1.0",
      source: "tau2-bench",
      task: "No signal.",
      steps: [{ thought: "", tool: "check", args: { line: 1 }, obs: "active" }],
    },
  ]);
});
