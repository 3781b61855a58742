import { createHash } from "node:crypto";
import { DEFAULT_THRESHOLD } from "../../../shared/scan/index.ts";
import type { Cue } from "../../../shared/scan/patterns/cue.ts";
import { QUOTING_CUES } from "../../../shared/scan/quoting.ts";
import { RULES } from "../../../shared/scan/rules/index.ts";
import type { Nearby } from "../../../shared/scan/rules/rule.ts";
import { KEY_WORDS, NOT_TYPOS } from "../../../shared/scan/rules/vocabulary.ts";
import type { Embedder } from "../../encoder/embedder.ts";
import type { RecipeName } from "./manifest.ts";
import { DISGUISED_PROBES, PROBE_RUNS, PROBE_TEXTS } from "./probes.ts";
import type { EncodedRun } from "./recipe.ts";
import { RECIPES } from "./recipes.ts";
import { TOKENS_PER_REQUEST } from "./relation/budget.ts";
import { ACTIONS, CUES } from "./relation/lexicon.ts";
import { findingsIn } from "./relation/scanned.ts";

/**
 * A hash of what a recipe's inputs depend on. Word lists and scan rules count as data, and code by what it makes
 * of fixed probes, so compiling, a comment or a refactoring leaves it as it is. It needs no encoder.
 */
export async function inputFingerprint(name: RecipeName): Promise<string> {
  const recipe = RECIPES[name];
  const encoded = await Promise.all(PROBE_RUNS.map((run) => recipe.encodeRun(run, hashingEmbedder)));
  if (recipe.encodeTexts) encoded.push(await recipe.encodeTexts(PROBE_TEXTS, hashingEmbedder));
  const tables = name === "relation" ? [wordLists(), TOKENS_PER_REQUEST, scanRules(), scannedProbes()] : [];
  const description = JSON.stringify([recipe.features, encoded.map(networkInput), tables]);
  return createHash("sha256").update(description).digest("hex").slice(0, 16);
}

/** Any change in the text that the encoder would read changes the vector. */
const hashingEmbedder: Embedder = {
  async embed(texts) {
    return texts.map((text) => {
      const bytes = createHash("sha256").update(text).digest().subarray(0, 16);
      return { vector: Float32Array.from(bytes, (byte) => (byte - 128) / 256), truncated: false };
    });
  },
};

function networkInput({ tables, vectors }: EncodedRun): unknown {
  // Rounded, since the last bits of a logarithm may differ between processors.
  const rounded = (numbers: Iterable<number>): number[] =>
    Array.from(numbers, (value) => Math.round(value * 1e4));
  return [
    Object.entries(tables).map(([name, { data, width }]) => [name, width, rounded(data)]),
    Object.entries(vectors).map(([name, rows]) => [name, rows.map(rounded)]),
  ];
}

function wordLists(): string[][] {
  return [ACTIONS, CUES].flatMap((lists) => Object.values(lists).map((list) => list.split(/\s+/)));
}

/** The recipe scans every text as a tool's result, so rules for other sources do not count. */
function scanRules(): unknown {
  const patternsOf = (cues: readonly Cue[] = []): string[] =>
    cues.flatMap(({ patterns }) => patterns.map(({ guard, body }) => guard + body));
  const nearby = (near?: Nearby): unknown =>
    near && [patternsOf(near.anyOf), near.within, near.sameSentence, near.follows];
  const rules = RULES.filter(({ sources }) => sources?.includes("tool_result") ?? true).map((rule) => [
    rule.id,
    rule.score,
    rule.hiddenOnly,
    patternsOf(rule.cues),
    nearby(rule.with),
    nearby(rule.unless),
  ]);
  return [rules, patternsOf(QUOTING_CUES), KEY_WORDS, NOT_TYPOS, DEFAULT_THRESHOLD];
}

function scannedProbes(): unknown {
  return DISGUISED_PROBES.map((text) =>
    findingsIn(text).map(({ start, end, score, revealed }) => [start, end, score, revealed]),
  );
}
