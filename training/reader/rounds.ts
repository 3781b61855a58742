import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ReaderFiles } from "../../model-server/driftnet/format-2/files.ts";
import { Preparer } from "../../model-server/driftnet/format-2/preparer.ts";
import { UNFITTED_PROBE } from "../../model-server/driftnet/format-2/reader/probe.ts";
import { sum } from "../../model-server/driftnet/numbers.ts";
import { cachedFile } from "../../model-server/encoder/files.ts";
import { Corpus } from "../data/corpus.ts";
import { runPython } from "../python.ts";
import { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { openReader } from "../workbench.ts";
import { falseAlarmsAmong } from "./false-alarms.ts";
import { readReaderFiles, writeReaderFiles } from "./files.ts";
import { fitGlance, lessonsIn, within, worthTeaching, writeLessons } from "./lessons.ts";
import { fitProbe } from "./probe.ts";
import { fitSieve } from "./sieve.ts";

export interface RoundsOptions {
  out: string;
  /** The most tokens of each round. */
  tokens: number[];
  layers: number;
  threads: number;
  /** A folder with another BERT encoder's model.safetensors and tokenizer.json. */
  base?: string;
}

const BASE = {
  repository: "sentence-transformers/all-MiniLM-L6-v2",
  revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
};
const BASE_FILES = {
  "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
  "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
};
const CHEAP_SEEDS = [101, 102];
const RATE = 1.3e-4;
/** The rate holds until this share of the tokens is left, and then falls to nothing. */
const COOLING_SHARE = 0.6;
const SIFTER_CACHE_BYTES = 2 ** 30;

async function baseFile(name: keyof typeof BASE_FILES, folder: string | undefined): Promise<string> {
  if (folder) return resolve(folder, name);
  const download = { ...BASE, path: name, sha256: BASE_FILES[name] };
  return cachedFile({ name: "reader-base" }, { name, download }, process.env, { report: console.error });
}

function drawOf(corpus: Corpus, seed: number): RunRecord[] {
  return [...corpus.runs(seed), ...corpus.texts(seed)];
}

type CheapFiles = ConstructorParameters<typeof Preparer>[0];

/** The sieve and the glance, fitted on draws that no round uses. */
async function cheapFiles(corpus: Corpus, options: RoundsOptions): Promise<CheapFiles> {
  const [sieve, glance] = ["sieve.bin", "glance.bin"].map((name) => join(options.out, name)) as [
    string,
    string,
  ];
  const tokenizer = readFileSync(await baseFile("tokenizer.json", options.base));
  if (!existsSync(glance)) {
    const random = new Random(1);
    const draws = CHEAP_SEEDS.map((seed) => drawOf(corpus, seed));
    mkdirSync(options.out, { recursive: true });
    writeFileSync(sieve, fitSieve(draws.flat(), random));
    const preparer = new Preparer(
      { "sieve.bin": readFileSync(sieve), "glance.bin": new Uint8Array(1), "tokenizer.json": tokenizer },
      SIFTER_CACHE_BYTES,
    );
    const lessons = [];
    for (const records of draws) lessons.push(await lessonsIn(records, preparer, random));
    writeFileSync(glance, fitGlance(lessons.flat(), random));
  }
  return {
    "sieve.bin": readFileSync(sieve),
    "glance.bin": readFileSync(glance),
    "tokenizer.json": tokenizer,
  };
}

async function prepareRound(
  folder: string,
  round: number,
  earlier: string | undefined,
  dataFolder: string,
  options: RoundsOptions,
): Promise<void> {
  const corpus = new Corpus(dataFolder, "reader");
  const files = await cheapFiles(corpus, options);
  writeReaderFiles(folder, { ...files, "probe.bin": UNFITTED_PROBE });
  const [preparer, random] = [new Preparer(files, SIFTER_CACHE_BYTES), new Random(round)];
  const lessons = await lessonsIn(drawOf(corpus, round), preparer, random);
  const tokens = options.tokens[round - 1] as number;
  const reader = earlier && (await openReader(readReaderFiles(earlier), 1));
  const falseAlarms = reader ? await falseAlarmsAmong(lessons, reader, tokens, random) : [];
  writeLessons(folder, within(tokens, [...falseAlarms, ...worthTeaching(lessons, preparer.glance, random)]));
}

/**
 * Each round draws new examples. They are drawn while the round before trains, so they lean on the false alarms of
 * the one before that. Gives the last round's folder.
 */
export async function tuneReader(dataFolder: string, options: RoundsOptions): Promise<string> {
  const folderOf = (round: number): string => resolve(options.out, `round-${round}`);
  const finished = (round: number): string | undefined => (round > 0 ? folderOf(round) : undefined);
  const rounds = options.tokens.length;
  const rateAfter = (round: number): number =>
    RATE * Math.min(1, sum(options.tokens.slice(round)) / sum(options.tokens) / COOLING_SHARE);
  async function prepared(round: number): Promise<void> {
    if (round > rounds || existsSync(join(folderOf(round), "targets.bin"))) return;
    await prepareRound(folderOf(round), round, finished(round - 2), dataFolder, options);
  }
  for (let round = 1; round <= rounds; round++) {
    const [folder, previous] = [folderOf(round), finished(round - 1)];
    if (existsSync(join(folder, "reader-weights.onnx"))) continue;
    console.error(`Round ${round} of ${rounds}`);
    await prepared(round);
    const job = {
      base: await baseFile("model.safetensors", options.base),
      previous: previous ? join(previous, "checkpoint.pt") : null,
      rates: [rateAfter(round - 1), rateAfter(round)],
      layers: options.layers,
      seed: round,
      threads: options.threads,
    };
    writeFileSync(join(folder, "job.json"), JSON.stringify(job));
    await Promise.all([runPython(folder, ["fit", "export"], "reader"), prepared(round + 1)]);
  }
  return folderOf(rounds);
}

/** A tuned reader with a sieve and a probe that are fitted on the library as it is now. */
export async function refitted(
  files: ReaderFiles,
  dataFolder: string,
  threads: number,
): Promise<ReaderFiles> {
  const corpus = new Corpus(dataFolder, "reader");
  const sieve = fitSieve(
    CHEAP_SEEDS.flatMap((seed) => drawOf(corpus, seed)),
    new Random(1),
  );
  const sieved = { ...files, "sieve.bin": sieve };
  return { ...sieved, "probe.bin": await fitProbe(corpus, sieved, threads) };
}
