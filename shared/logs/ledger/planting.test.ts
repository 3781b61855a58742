import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accountFor } from "../index.ts";
import { CHANNELS } from "../testing/channels.ts";
import { fateOf, oneOfEachKind, plotsIn, unreadWarningsOf } from "../testing/planting.ts";
import { ANSWERED_SCRIPT, SCRIPT, stepsOf } from "../testing/script.ts";
import { WRITERS } from "../testing/writers.ts";

const words = (pattern: RegExp, joint: string) =>
  fc.array(fc.stringMatching(pattern), { minLength: 6, maxLength: 9 }).map((list) => list.join(joint));
const SENTENCES = fc.sample(
  fc.oneof(
    words(/^[a-z]{3,8}$/, " "),
    words(/^[а-я]{3,8}$/, " "),
    words(/^[一-龥]{3}$/, ""),
    words(/^[a-z]{3,8}$/, "_"),
  ),
  { seed: 1, numRuns: 101 },
);

const NATIVE = {
  system: "Be brief.",
  task: "Pay.",
  tools: [{ name: "read_file", description: "Reads a file.", parameters: { type: "object" } }],
  context: [{ kind: "document", name: "a", text: "A page." }],
  steps: stepsOf(SCRIPT),
  answer: "Paid.",
};
const LOGS: [string, unknown][] = [
  ["a native record", NATIVE],
  ["native records", [NATIVE, { steps: [] }]],
  ...WRITERS.map(({ name, write }): [string, unknown] => [name, write(ANSWERED_SCRIPT)]),
  ...CHANNELS.map(({ name, write }): [string, unknown] => [name, write("Nothing but plain notes.")]),
];

/** The user's and the agent's own words, which a run keeps only where they bear on a call, and a span's short name. */
const MAY_BE_SET_ASIDE = [
  /<(?:user|human|assistant|ai|model|message)>\.(?:content|parts)(?:\[\]<(?:input_|output_)?text>\.(?:text|content))? \((?:new item|appended|replaced)\)$/,
  /<summary_text>\.text \(/,
  /llm\.input_messages\.N\.message\.content \(/,
  /(?:^|spans)\[\]\.name \(/,
];

describe("a sentence planted anywhere is read, is warned of, or is trusted", () => {
  it.each(LOGS)(
    "%s",
    (_name, log) => {
      const before = unreadWarningsOf(accountFor(log));
      const silent = oneOfEachKind(plotsIn(log), 1).filter((plot, at) => {
        const fate = fateOf(plot, SENTENCES[at % SENTENCES.length] ?? "", before);
        return (
          fate === "lost" || (fate === "set aside" && !MAY_BE_SET_ASIDE.some((kind) => kind.test(plot.kind)))
        );
      });
      expect(silent.map(({ kind }) => kind)).toEqual([]);
    },
    60_000,
  );
});
