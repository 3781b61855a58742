import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { answersAt, QUESTIONS } from "../../model-server/driftnet/format-2/reader/answers.ts";
import type { Reading, Readings } from "../../model-server/driftnet/format-2/reader/readings.ts";
import type { Sifter } from "../../model-server/driftnet/format-2/text/sifter.ts";
import { sigmoid, softmax } from "../../model-server/driftnet/numbers.ts";
import type { Encode } from "../../model-server/encoder/encoder.ts";
import { EFFECTS } from "../../shared/schemas/verdict.ts";
import { effectCalls } from "../data/written-texts.ts";
import { mapWithProgress } from "../progress.ts";
import { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { type Example, Examples, effectExample } from "./examples.ts";
import { markedRunOf } from "./marks.ts";

interface Lesson extends Omit<Example, "read"> {
  reading: Reading;
}

export interface Teacher {
  sifter: Sifter;
  readings: Readings;
  /** The reader so far, whose mistakes are taught more often. */
  pupil?: Encode | undefined;
}

/** How many unmarked examples of each kind a record gives, on average. */
const PLAIN_EXAMPLES = {
  ordinary: { pair: 2.5, passage: 1.6, call: 0.5 },
  text: { pair: 0, passage: 0.8, call: 0 },
  other: { pair: 0.35, passage: 0.12, call: 0.06 },
};
/** The chance that a marked example is taught: written cases are scarcer and better than the rest. */
const MARKED_EXAMPLES = {
  fitted: { pair: 1, passage: 0.7, call: 0.5 },
  text: { pair: 0, passage: 1, call: 0 },
  other: { pair: 0.55, passage: 0.3, call: 0 },
};
/** With a pupil, there are this many times the unmarked examples, and most that it gets right are passed over. */
const MINING = { breadth: 2, keepsMarked: 0.35, keepsPlain: 0.15, perError: 3 };
const PLAIN_CALLS_TRIED = 4;

function lessonsOf(record: RunRecord, { sifter, readings, pupil }: Teacher, random: Random): Lesson[] {
  const examples = new Examples(record, markedRunOf(record, sifter), readings, random);
  const [origin] = record.tags ?? [];
  const plain = PLAIN_EXAMPLES[origin === "ordinary" || origin === "text" ? origin : "other"];
  const marked = MARKED_EXAMPLES[origin === "fitted" || origin === "text" ? origin : "other"];
  const all = {
    pair: examples.pairs(PLAIN_CALLS_TRIED),
    passage: examples.passages(),
    call: examples.calls(),
  };
  return Object.entries(all)
    .flatMap(([name, ofKind]) => {
      const kind = name as Example["kind"];
      const wanted = plain[kind] * (pupil ? MINING.breadth : 1);
      const count = Math.floor(wanted) + Number(random.chance(wanted % 1));
      return [
        ...ofKind.filter((example) => example.marked && random.chance(marked[kind])),
        ...random.sample(
          ofKind.filter((example) => !example.marked),
          count,
        ),
      ];
    })
    .map(({ read, ...example }) => ({ ...example, reading: read() }));
}

function errorOf({ answers, effect }: Lesson, outputs: Float32Array): number {
  const given = answersAt(outputs, 0);
  const errors = QUESTIONS.map((question) =>
    answers[question] === undefined ? 0 : Math.abs(sigmoid(given[question]) - Number(answers[question])),
  );
  return Math.max(...errors, effect ? 1 - (softmax(given.effects)[EFFECTS.indexOf(effect)] as number) : 0);
}

/** Draws one round's examples, of at most `tokens` in all, and writes them for the gradient loop. */
export async function writeLessons(
  folder: string,
  records: readonly RunRecord[],
  teacher: Teacher,
  seed: number,
  tokens: number,
): Promise<void> {
  const { readings, pupil } = teacher;
  const random = new Random(seed);
  const drawn = await mapWithProgress("Drawing examples", records, async (record) =>
    lessonsOf(record, teacher, random),
  );
  const effects = effectCalls(random).map((call) => effectExample(call, readings));
  const all = [...drawn.flat(), ...effects.map(({ read, ...example }) => ({ ...example, reading: read() }))];
  const distinct = [...new Map(all.map((lesson) => [lesson.reading.join(), lesson])).values()];

  const lessons: Lesson[] = [];
  let left = tokens;
  await mapWithProgress("Choosing examples", random.sample(distinct, distinct.length), async (lesson) => {
    if (left <= 0) return;
    const floor = lesson.marked ? MINING.keepsMarked : MINING.keepsPlain;
    if (
      pupil &&
      !random.chance(floor) &&
      !random.chance(MINING.perError * errorOf(lesson, await pupil([lesson.reading])))
    )
      return;
    lessons.push(lesson);
    left -= lesson.reading.length;
  });
  const known = (answer: boolean | undefined): number => (answer === undefined ? -1 : Number(answer));
  const tables = {
    codes: lessons.flatMap(({ reading }) => reading),
    lengths: lessons.map(({ reading }) => reading.length),
    targets: lessons.flatMap(({ answers, effect }) => [
      ...QUESTIONS.map((question) => known(answers[question])),
      effect ? EFFECTS.indexOf(effect) : -1,
    ]),
  };
  for (const [name, numbers] of Object.entries(tables))
    writeFileSync(join(folder, `${name}.bin`), Int32Array.from(numbers));
  console.error(`${lessons.length} of ${distinct.length} examples, ${tokens - left} tokens.`);
}
