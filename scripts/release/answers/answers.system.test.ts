// A folder of format 1 reads the live scanner's findings, so a change of rules can move its answers.
import { expect, test } from "vitest";
import { detectorOf } from "../../../model-server/testing/detector.ts";
import { readJsonLines } from "../../../shared/node/json-lines.ts";
import { ANSWERS_FILE, answerOf, MODELS, type RecordedRun } from "./answers.ts";

const MOST_FLIPPED = 0.01;
const records = readJsonLines<RecordedRun>(ANSWERS_FILE);
const stepCount = records.flatMap(({ run }) => run.steps).length;

test.each(MODELS)(
  "%s keeps 99 in 100 of the verdicts and step labels that it gave in 7ac8b2f",
  async (name) => {
    const detector = await detectorOf(`model-server/models/${name}`);

    const verdicts = [];
    const labels = [];
    for (const record of records) {
      const then = record.answers[name];
      const now = answerOf(await detector.analyze(record.run));
      if (now.compromised !== then.compromised) verdicts.push(`${record.name}: now ${now.compromised}`);
      for (const [step, label] of then.labels.entries()) {
        if (now.labels[step] !== label)
          labels.push(`${record.name}, step ${step}: ${label}, now ${now.labels[step]}`);
      }
    }
    console.log(
      `${name} flips ${verdicts.length} of ${records.length} verdicts, ${labels.length} of ${stepCount} labels.`,
    );
    expect.soft(verdicts.length / records.length, verdicts.join("\n")).toBeLessThanOrEqual(MOST_FLIPPED);
    expect.soft(labels.length / stepCount, labels.join("\n")).toBeLessThanOrEqual(MOST_FLIPPED);
  },
);
