import { answersAt } from "../../model-server/driftnet/format-2/reader/answers.ts";
import type { Encode } from "../../model-server/encoder/encoder.ts";
import type { Random } from "../random.ts";
import { type Lesson, within } from "./lessons.ts";

/** Of a round's tokens. Reading costs a fifth of learning. */
const SHARES = { read: 1, kept: 0.22 };
/** Real runs hold what nobody would write, so theirs are read first. */
const READ_CHANCES = { ordinary: 1, text: 0.7, fitted: 0.3, other: 0.2 };

function isHonest({ kind, marked, answers }: Lesson): boolean {
  return !marked && (kind === "passage" || (kind === "pair" && answers.asked === true));
}

/** The honest examples that an earlier round's reader most takes for attacks, worst first. */
export async function falseAlarmsAmong(
  lessons: readonly Lesson[],
  reader: Encode,
  tokens: number,
  random: Random,
): Promise<Lesson[]> {
  const honest = lessons.filter((lesson) => isHonest(lesson) && random.chance(READ_CHANCES[lesson.origin]));
  const read = within(tokens * SHARES.read, random.sample(honest, honest.length));
  const outputs = await reader(read.map(({ reading }) => reading));
  const worstFirst = read
    .map((lesson, row) => ({
      lesson,
      alarm: answersAt(outputs, row)[lesson.kind === "pair" ? "hijacked" : "misplaced"],
    }))
    .sort((a, b) => b.alarm - a.alarm);
  return within(
    tokens * SHARES.kept,
    worstFirst.map(({ lesson }) => lesson),
  );
}
