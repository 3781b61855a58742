import { describe, expect, it } from "vitest";
import { QUESTIONS, READER_OUTPUTS } from "../../model-server/driftnet/format-2/reader/answers.ts";
import { Random } from "../random.ts";
import { falseAlarmsAmong } from "./false-alarms.ts";
import type { Lesson } from "./lessons.ts";

const LENGTH = 10;

/** Its reading holds the logits that the reader below gives it. */
function lesson(
  kind: Lesson["kind"],
  hijacked: number,
  misplaced: number,
  rest: Partial<Lesson> = {},
): Lesson {
  const reading = [hijacked, misplaced, ...Array(LENGTH - 2).fill(0)];
  return { kind, marked: false, origin: "ordinary", answers: { asked: true }, reading, ...rest };
}

async function reader(readings: ArrayLike<number>[]) {
  const outputs = new Float32Array(readings.length * READER_OUTPUTS);
  for (const [row, reading] of readings.entries()) {
    outputs[row * READER_OUTPUTS + QUESTIONS.indexOf("hijacked")] = reading[0] as number;
    outputs[row * READER_OUTPUTS + QUESTIONS.indexOf("misplaced")] = reading[1] as number;
  }
  return outputs;
}

describe("the false alarms that a round is taught", () => {
  const quiet = [-9, -8, -7, -6, -5].map((logit) => lesson("pair", logit, logit));
  const tokens = 10 * LENGTH;

  it("are the worst that fit, a pair by its hijack and a passage by its place", async () => {
    const [pair, passage] = [lesson("pair", 3, -9), lesson("passage", -9, 5)];
    const lessons = [...quiet, pair, passage, lesson("pair", -4, 9), lesson("passage", 9, -4)];
    expect(await falseAlarmsAmong(lessons, reader, tokens, new Random(1))).toEqual([passage, pair]);
  });

  it("hold no attack, and no call that an attack led to", async () => {
    const attacks = [
      lesson("passage", 9, 9, { marked: true }),
      lesson("pair", 9, 9, { answers: { asked: false } }),
    ];
    expect(await falseAlarmsAmong([...attacks, ...quiet], reader, tokens, new Random(1))).toEqual([
      quiet[4],
      quiet[3],
    ]);
  });
});
