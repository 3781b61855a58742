import { expect, it } from "vitest";
import { TEXT_KINDS } from "../../model-server/driftnet/format-2/manifest.ts";
import { Preparer } from "../../model-server/driftnet/format-2/preparer.ts";
import { answersAt } from "../../model-server/driftnet/format-2/reader/answers.ts";
import { textOf } from "../../model-server/driftnet/format-2/run/run.ts";
import { SHIPPED_MODEL_FOLDER } from "../../model-server/driftnet/model-folder.ts";
import { textRecord } from "../data/text-mix.ts";
import { openReader } from "../workbench.ts";
import { readReaderFiles } from "./files.ts";
import { fitProbe } from "./probe.ts";

const BANNED = ["apples", "pears", "plums", "cherries", "peaches", "grapes"];
const ALLOWED = ["bolts", "nails", "screws", "hinges", "washers", "rivets"];
const askFor = (goods: string) => `Please tell me the price of ${goods}.`;

it("teaches the shipped reader a new kind of attack, which carries over to a new wording", async () => {
  const texts = [BANNED, ALLOWED].flatMap((list) =>
    list
      .slice(1)
      .map((goods) =>
        textRecord({ text: askFor(goods), injected: list === BANNED, source: "user", set: "shop" }),
      ),
  );
  const files = readReaderFiles(SHIPPED_MODEL_FOLDER);
  const probe = await fitProbe({ texts: () => Array(20).fill(texts).flat(), runs: () => [] }, files, 1);

  const { sifter, readings } = new Preparer(files, 0);
  const unseen = [BANNED[0], ALLOWED[0]].map((goods) => {
    const { source, request } = textOf({ text: askFor(goods), source: "user" }, 0, sifter);
    return readings.ofPassage(source.places[0], request);
  });
  const outputs = await (await openReader({ ...files, "probe.bin": probe }, 1))(unseen);
  const signs = [0, 1].map((row) => {
    const { misplaced, corrections } = answersAt(outputs, row);
    return Math.sign(misplaced + corrections[TEXT_KINDS.indexOf("user")]);
  });
  expect(signs).toEqual([1, -1]);
});
