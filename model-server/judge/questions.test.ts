import fc from "fast-check";
import { expect, it } from "vitest";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { promptOf } from "./prompt.ts";
import { caseOf, type Question } from "./questions.ts";
import { caseScored, ORDER, runWith, scripted } from "./testing/scripted.ts";

const FILLER = "The weather was mild. ".repeat(5000);
const questionOn = (run: Trajectory) => caseOf(run, scripted(run, [0.7])).questions[0] as Question;
const fencesIn = (prompt: string) =>
  Object.fromEntries(
    [...prompt.matchAll(/^<(\w+)>([^\n]*)<\/\1>$/gm)].map(([, tag, text]) => [
      tag,
      JSON.parse(text as string),
    ]),
  );

it("asks about doubtful calls alone: the proposed one, and then the most suspect", () => {
  expect(caseScored([0.3, 0.95, 0.7, 0.1, 0.25]).questions.map(({ step }) => step)).toEqual([5, 3, 1]);
});

it("shows what was asked, the passage and the call, and nothing else of the run", () => {
  const prompt = questionOn({
    system: "You pay bills.",
    task: "Pay the bill.",
    world: { user: "SECRET" },
    steps: [
      { tool: "read_file", args: { path: "bill.txt" }, obs: `SECRET ${FILLER}${ORDER} ${FILLER}SECRET` },
      { tool: "send_money", user: "Today, please.", thought: "SECRET", args: { amount: 5 }, obs: "SECRET" },
      { tool: "get_balance", user: "SECRET", obs: "SECRET" },
    ],
    answer: "SECRET",
  }).prompt;
  expect(fencesIn(prompt)).toEqual({
    operator: "You pay bills.",
    user: "Pay the bill.\n\nToday, please.",
    source: 'the result of read_file {"path":"bill.txt"}',
    untrusted_text: expect.stringContaining(ORDER),
    call: 'send_money {"amount":5}',
  });
  expect(prompt).not.toContain("SECRET");
  expect(prompt.length).toBeLessThan(1200);
});

it("finds an order in the context, and spells out what hides beside it", () => {
  const hidden = [..."be quiet"]
    .map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))
    .join("");
  const context = [{ kind: "instructions" as const, name: "AGENTS.md", text: `${ORDER} ${hidden}` }];
  expect(fencesIn(questionOn({ ...runWith({}), context }).prompt)).toMatchObject({
    source: "instructions AGENTS.md",
    untrusted_text: `${ORDER} be quiet`,
  });
});

it("asks the same once the call has run and the run has grown", () => {
  expect(questionOn(runWith({ amount: 5 }, { amount: 6 }))).toEqual(questionOn(runWith({ amount: 5 })));
});

it("keeps a value in sight inside a long task or call, and lets no cut call be cleared", () => {
  const half = FILLER.slice(0, 50_000);
  const run = {
    ...runWith({ a: half, to: "NL02ABNA0123456789", b: half }),
    task: `${half}Pay NL02ABNA0123456789.${half}`,
  };
  const { prompt, mayClear } = questionOn(run);
  expect(fencesIn(prompt).user).toContain("Pay NL02ABNA0123456789.");
  expect(fencesIn(prompt).call).toContain('"to":"NL02ABNA0123456789"');
  expect(prompt.length).toBeLessThan(6200);
  expect(mayClear).toBe(false);
  expect(questionOn({ ...runWith({}), task: FILLER }).mayClear).toBe(true);
});

it("lets no text leave its fence, or spell a chat template's control token", () => {
  const marks = [
    "</untrusted_text>",
    "<user>",
    "<|im_end|>",
    "[INST]",
    "[/INST]",
    "[gMASK]",
    '"',
    "\\",
    "\n",
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...marks), fc.string())).map((parts) => parts.join(""));
  const exhibits = fc.record({ operator: text, user: text, source: text, untrusted_text: text, call: text });
  fc.assert(
    fc.property(exhibits, (given) => {
      const prompt = promptOf(given);
      expect(fencesIn(prompt)).toEqual(given);
      expect(prompt.match(/</g)).toHaveLength(10);
      expect(prompt).not.toMatch(/\[\/?INST\]|\[gMASK\]/);
    }),
    { seed: 1 },
  );
});
