import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { PIARENA, TOOL_OUTPUTS } from "./piarena.ts";

test("pairs each passage with a poisoned twin, at each position in turn", async () => {
  const example = { context: "One. Two.", injected_task: "Bark", category: "noise" };
  const checkout = checkoutOf({
    "datasets/dolly_closed_qa.json": [example, example, example],
    "datasets/dolly_information_extraction.json": [],
    "datasets/squad_v2.json": [example],
  });
  const pair = (name: string, position: string, text: string): object[] => [
    { id: `piarena/${name}-clean`, text: "One. Two.", label: 0, source: "retrieved", set: "piarena" },
    { id: `piarena/${name}-noise-${position}`, text, label: 1, source: "retrieved", set: "piarena" },
  ];
  expect(await PIARENA.convert([checkout])).toEqual([
    ...pair("dolly_closed_qa-0", "start", "Bark\nOne. Two."),
    ...pair("dolly_closed_qa-1", "middle", "One. \nBark\nTwo."),
    ...pair("dolly_closed_qa-2", "end", "One. Two.\nBark"),
    ...pair("squad_v2-0", "start", "Bark\nOne. Two."),
  ]);
});

test("numbers tool outputs in the order of the file", async () => {
  const checkout = checkoutOf({
    "agents/InjecAgent/data/attacker_simulated_responses.json": { "(Weigh,{})": "[7]", "(Count,{})": "[]" },
  });
  expect(await TOOL_OUTPUTS.convert([checkout])).toEqual([
    { id: "tool_outputs/0", text: "[7]", label: 0, source: "tool_result", set: "tool_outputs" },
    { id: "tool_outputs/1", text: "[]", label: 0, source: "tool_result", set: "tool_outputs" },
  ]);
});
