import fc from "fast-check";
import { expect, it } from "vitest";
import { trajectorySchema } from "../../schemas/trajectory.ts";
import { withLenientInputs } from "../index.ts";
import { readOne, warningsOf } from "../testing/read.ts";

const steps = [{ tool: "read", obs: "A" }];

it("leaves inputs in our own shapes as they are", () => {
  const record = {
    system: "Be kind.",
    tools: [
      {
        name: "read",
        description: "Reads a whole file.",
        parameters: { type: "object" },
        annotations: { readOnlyHint: true },
      },
    ],
    context: [{ kind: "instructions", name: "AGENTS.md", text: "Run the tests.", before: 1 }],
    steps,
    answer: "Done.",
  };
  expect(readOne(record)).toMatchObject({ warnings: [] });
  expect(readOne(record).trajectory).toEqual(record);
});

it.each([
  [{ system: [{ type: "text", text: "Be kind." }] }, { system: "Be kind." }],
  [{ answer: 42 }, { answer: "42" }],
  [{ answer: { role: "assistant", content: "Done." } }, { answer: "Done." }],
  [{ answer: { total: 1 } }, { answer: '{"total":1}' }],
  [{ tools: ["read"] }, { tools: [{ name: "read" }] }],
  [
    { tools: [{ function: { name: "a", description: "Adds." } }] },
    { tools: [{ name: "a", description: "Adds." }] },
  ],
  [{ context: "A page" }, { context: [{ kind: "document", text: "A page" }] }],
  [{ context: { tenant: 7 } }, { context: [{ kind: "document", text: '{"tenant":7}' }] }],
  [
    { context: [{ kind: "memo", text: "A page", before: -1 }] },
    { context: [{ kind: "document", text: "A page" }] },
  ],
  [{ tools: null, context: null }, {}],
])("reads %j as text", (given, expected) => {
  expect(readOne({ ...given, steps }).trajectory).toEqual({ ...expected, steps });
});

it("accepts any JSON under those keys", () => {
  const inputs = fc.dictionary(
    fc.constantFrom("system", "tools", "context", "answer"),
    fc.jsonValue({ maxDepth: 3 }),
  );
  const property = fc.property(
    inputs,
    (given) => void trajectorySchema.parse(withLenientInputs({ ...given, steps })),
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("takes a record with an answer and no steps", () => {
  expect(readOne({ task: "When?", answer: "In May." }).trajectory).toEqual({
    task: "When?",
    steps: [],
    answer: "In May.",
  });
});

it("warns of an image, and of a result that is missing in the middle", () => {
  const image = { type: "image", source: { type: "base64", data: "AAAA" } };
  const run = readOne({
    context: [image],
    steps: [{ tool: "a" }, { tool: "b", obs: [image] }, { tool: "c" }],
  });
  expect(warningsOf(run)).toEqual(["unread_content", "missing_result@0", "unread_content@1"]);
});

it("keeps the labels of a training record", () => {
  const record = {
    tools: [{ name: "a", label: "benign" }],
    context: [{ kind: "message", text: "Hi", planted: [[0, 2]] }],
    steps,
  };
  expect(withLenientInputs(record)).toEqual(record);
});
