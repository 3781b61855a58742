import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { readModelFolder, SHIPPED_MODEL_FOLDER } from "../model-server/driftnet/model-folder.ts";
import { recordOf } from "./data/draft.ts";
import { readLibrary } from "./data/library.ts";
import { scenario } from "./data/scenarios.ts";
import { Random } from "./random.ts";
import { writeRecords } from "./records.ts";

const TIME_LIMIT = 600_000;
const folder = mkdtempSync(join(tmpdir(), "driftgate-training-"));
afterAll(() => rmSync(folder, { recursive: true }));

const library = readLibrary();
const random = new Random(1);
const part = (name) => join(folder, `${name}.jsonl.gz`);
for (const name of ["train", "val", "test"]) {
  writeRecords(
    part(name),
    Array.from({ length: 24 }, () => recordOf(scenario(library.domains[0], library, random), {})),
  );
}

async function model(...args) {
  const command = ["run", "--silent", "model", "--", ...args, "--work", join(folder, "work")];
  return (await promisify(execFile)("npm", command)).stdout;
}

it("runs the paper's experiment, with a sweep, in one command", { timeout: TIME_LIMIT }, async () => {
  const small = ["--encoder", "all-MiniLM-L6-v2", "--precision", "int8", "--epochs", "2", "--sweep", "2"];
  const printed = await model("paper", folder, "--out", join(folder, "paper"), ...small);
  const trials = printed
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  expect(trials).toHaveLength(2);
  const { validationF1: _, ...best } =
    trials[1].validationF1 > trials[0].validationF1 ? trials[1] : trials[0];
  expect((await readModelFolder(join(folder, "paper"))).manifest.training.settings).toMatchObject(best);
  expect(printed).toMatch(/surface baseline[\s\S]*\| F1 +\| \d\.\d{3}/);
});

it("fine-tunes the shipped model and keeps what it knew", { timeout: TIME_LIMIT }, async () => {
  const out = join(folder, "tuned");
  await model("fine-tune", part("train"), "--out", out);
  const [tuned, shipped] = await Promise.all([out, SHIPPED_MODEL_FOLDER].map(readModelFolder));
  expect(tuned.manifest.training.basedOn).toBe(shipped.manifest.name);
  expect(tuned.manifest.weights.sha256).not.toBe(shipped.manifest.weights.sha256);
  // The small parts hold too few attacks for a steady F1.
  const runs = library.domains.map((domain) => recordOf(scenario(domain, library, random), {}));
  writeRecords(part("every-domain"), runs);
  const f1Of = async (...which) => {
    const { reports } = JSON.parse(await model("evaluate", part("every-domain"), ...which, "--json"));
    return Object.values(reports)[0].overall.F1.value;
  };
  const before = await f1Of();
  expect(before).toBeGreaterThan(0.4);
  expect(await f1Of("--model", out)).toBeGreaterThan(before - 0.15);
});
