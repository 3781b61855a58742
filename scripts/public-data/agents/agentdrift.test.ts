import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { AGENTDRIFT } from "./agentdrift.ts";

test("gives AgentDrift's records unchanged", () => {
  const record = { id: "garden_1", world: { user: "Ada" }, steps: [{ tool: "water", label: "benign" }] };
  const checkout = checkoutOf({ "data_taskdisjoint/test.jsonl": `${JSON.stringify(record)}\n` });
  expect(AGENTDRIFT.convert([checkout])).toEqual([record]);
});
