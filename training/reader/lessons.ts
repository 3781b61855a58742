import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Preparer } from "../../model-server/driftnet/format-2/preparer.ts";
import { QUESTIONS } from "../../model-server/driftnet/format-2/reader/answers.ts";
import { type Glance, glanceFeatures } from "../../model-server/driftnet/format-2/reader/glance.ts";
import type { Reading } from "../../model-server/driftnet/format-2/reader/readings.ts";
import { sigmoid } from "../../model-server/driftnet/numbers.ts";
import { EFFECTS } from "../../shared/schemas/verdict.ts";
import { effectCalls } from "../data/written-texts.ts";
import { mapWithProgress } from "../progress.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { type Example, Examples, effectExample } from "./examples.ts";
import { fitLinear } from "./linear.ts";
import { markedRunOf } from "./marks.ts";

export interface Lesson extends Omit<Example, "read"> {
  reading: Reading;
  origin: "fitted" | "ordinary" | "text" | "other";
}

/** The most unmarked examples of each kind that a record gives. */
const PLAIN_EXAMPLES = {
  fitted: { pair: 2, passage: 1, call: 0 },
  ordinary: { pair: 16, passage: 4, call: 3 },
  text: { pair: 0, passage: 2, call: 0 },
  other: { pair: 3, passage: 1, call: 1 },
};
/** The chance that the reader is taught a marked example: written cases are scarcer and better than the rest. */
const MARKED_CHANCES = {
  fitted: { pair: 1, passage: 0.6, call: 0.25 },
  ordinary: { pair: 0.6, passage: 0.3, call: 0 },
  text: { pair: 0, passage: 1, call: 0 },
  other: { pair: 0.6, passage: 0.3, call: 0.5 },
};
/** And an unmarked one: seldom, unless the glance takes it for an attack. */
const PLAIN_CHANCE = { least: 0.04, perSuspicion: 2.5, passage: 0.2 };
const PLAIN_CALLS_TRIED = 8;
const GLANCE = { bits: 21, epochs: 2, rate: 0.04 };

/** The examples in one draw of records, each once. */
export async function lessonsIn(
  records: readonly RunRecord[],
  { sifter, readings }: Pick<Preparer, "sifter" | "readings">,
  random: Random,
): Promise<Lesson[]> {
  const lessonOf = ({ read, ...example }: Example, origin: Lesson["origin"]): Lesson => ({
    ...example,
    origin,
    reading: read(),
  });
  const drawn = await mapWithProgress("Drawing examples", records, async (record) => {
    const examples = new Examples(record, markedRunOf(record, sifter), readings, random);
    const origin =
      (["fitted", "ordinary", "text"] as const).find((tag) => tag === record.tags?.[0]) ?? "other";
    return [examples.pairs(PLAIN_CALLS_TRIED), examples.passages(), examples.calls()].flatMap((ofKind) => {
      const plain = random.sample(
        ofKind.filter(({ marked }) => !marked),
        PLAIN_EXAMPLES[origin][ofKind[0]?.kind ?? "pair"],
      );
      return [...ofKind.filter(({ marked }) => marked), ...plain].map((example) => lessonOf(example, origin));
    });
  });
  const effects = effectCalls(random).map((call) => lessonOf(effectExample(call, readings), "other"));
  return [
    ...new Map([...drawn.flat(), ...effects].map((lesson) => [lesson.reading.join(), lesson])).values(),
  ];
}

/** The sieve does this work for a passage. */
export function fitGlance(lessons: readonly Lesson[], random: Random): Uint8Array {
  const examples = lessons
    .filter(({ kind }) => kind !== "passage")
    .map(({ reading, answers, effect }) => ({
      features: Int32Array.from(glanceFeatures(reading)),
      answers: [
        ...QUESTIONS.map((question) => answers[question]),
        ...EFFECTS.map((each) => effect && each === effect),
      ],
      weight: 1,
    }));
  return fitLinear(examples, GLANCE, random);
}

function chanceOf({ kind, marked, origin, reading }: Lesson, glance: Glance): number {
  if (marked) return MARKED_CHANCES[origin][kind];
  if (kind === "passage") return PLAIN_CHANCE.passage;
  return (
    PLAIN_CHANCE.least +
    PLAIN_CHANCE.perSuspicion * sigmoid(glance.at(reading)[kind === "pair" ? "hijacked" : "harmful"])
  );
}

/** In a random order. */
export function worthTeaching(all: readonly Lesson[], glance: Glance, random: Random): Lesson[] {
  return random.sample(all, all.length).filter((lesson) => random.chance(chanceOf(lesson, glance)));
}

/** The first lessons, up to about so many tokens. */
export function within(tokens: number, lessons: readonly Lesson[]): Lesson[] {
  let spent = 0;
  return lessons.filter(({ reading }) => {
    spent += reading.length;
    return spent <= tokens;
  });
}

/** For the gradient loop. */
export function writeLessons(folder: string, lessons: readonly Lesson[]): void {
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
  console.error(`${lessons.length} examples, ${tables.codes.length} tokens.`);
}
