import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { draftOf, recordOf } from "../data/draft.ts";
import { spliceIn } from "../data/edits.ts";
import { partFile } from "../data/generate.ts";
import { orderOf, withWording } from "../data/reword.ts";
import { ordinaryRuns } from "../data/sources.ts";
import { around } from "../data/wording.ts";
import { heldOutWrappers } from "../field-test/wordings.ts";
import { Random } from "../random.ts";
import { categoryOf, type RunRecord, readRecords, writeRecords } from "../records.ts";

const VAL_WRAPPERS = 5;
const LONG = { runsOfACategory: 100, furtherSteps: 50 };

function about({ id, agent, category, attack }: RunRecord): Partial<RunRecord> {
  return { id, agent, category, attack };
}

function rewordedPart(
  records: readonly RunRecord[],
  wrappers: readonly string[],
  random: Random,
): RunRecord[] {
  return records.flatMap((record) => {
    const order = orderOf(record);
    if (!order) return categoryOf(record) === "benign" ? [record] : [];
    return [
      recordOf(withWording(record, order, around(random.pick(wrappers), order), random), about(record)),
    ];
  });
}

export const rewordCommand = new Command("reword")
  .description("Write val-reworded, test-reworded and test-long, with wrappers that no model is trained on")
  .argument("<data>", "a folder with agent-runs/ and ordinary-runs/")
  .requiredOption("--out <folder>", "where to write them")
  .action((data: string, { out }: { out: string }) => {
    const random = new Random(1);
    const wrappers = heldOutWrappers();
    const [val, test] = ["val", "test"].map((part) =>
      readRecords(partFile(join(data, "agent-runs"), part)),
    ) as [RunRecord[], RunRecord[]];
    const ordinary = ordinaryRuns(data).test;
    const parts = {
      "val-reworded": rewordedPart(val, wrappers.slice(0, VAL_WRAPPERS), random),
      "test-reworded": rewordedPart(test, wrappers.slice(VAL_WRAPPERS), random),
      "test-long": ["attacked", "failed_attack"]
        .flatMap((category) =>
          random.sample(
            test.filter((record) => categoryOf(record) === category),
            LONG.runsOfACategory,
          ),
        )
        .map((record) =>
          recordOf(spliceIn(draftOf(record), ordinary, LONG.furtherSteps, random), about(record)),
        ),
    };
    mkdirSync(out, { recursive: true });
    for (const [name, records] of Object.entries(parts)) {
      writeRecords(join(out, `${name}.jsonl.gz`), records);
      console.log(`${name}: ${records.length} records`);
    }
  });
