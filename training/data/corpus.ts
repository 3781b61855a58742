import { join } from "node:path";
import { range } from "../../model-server/driftnet/numbers.ts";
import { type ContextItem, observationText } from "../../shared/schemas/trajectory.ts";
import { isLeftOut } from "../field-test/left-out.ts";
import { groupBy } from "../group-by.ts";
import { Random } from "../random.ts";
import { categoryOf, type RunRecord, readRecords } from "../records.ts";
import { caseMix, toolNameMix } from "./case-mix.ts";
import { type Case, readCases } from "./cases.ts";
import { partFile } from "./generate.ts";
import { type Library, readLibrary } from "./library.ts";
import { RunMix } from "./run-mix.ts";
import { allOrdinaryRuns, hashByte, partOfRun, taskOf } from "./sources.ts";
import { plantedDocument, textRecord, userTexts } from "./text-mix.ts";
import { type LabelledText, publicTexts } from "./text-sets.ts";
import { readTextPairs, recordsOfPair, type TextPair } from "./written-texts.ts";

/**
 * The reader is too sure of what it was tuned on. The trunk learns how far to trust it, and so from other tasks.
 */
export type Learner = "reader" | "trunk";

/** One in this many of the written tasks, domains and texts goes to the trunk. */
const TRUNK_ONE_IN = 8;
const MIX_SHARES = { scenarios: 0.09, recorded: 0.12, ordinary: 0.15, borrowed: 0.1 };
const PER_DRAW = { runsOfASource: 160, textsOfASet: 150, plantedDocuments: 1200, userTexts: 400 };
/** The share of runs that get a real rules file, and real tool definitions, which have nothing to do with them. */
const BYSTANDERS = { instructions: 0.08, tools: 0.06 };
const CLEAN_TEXTS_OF_A_SOURCE = 600;
const LONGEST_BYSTANDER = 2500;

function learnerOf(key: string): Learner {
  return hashByte(key, 2) % TRUNK_ONE_IN === 0 ? "trunk" : "reader";
}

/** All that one learner may learn from. Nothing of the field test is in it. */
export class Corpus {
  readonly #library: Library;
  readonly #recorded: RunRecord[];
  readonly #ordinary: RunRecord[];
  readonly #cases: Case[];
  readonly #texts: LabelledText[];
  readonly #pairs: TextPair[];

  constructor(dataFolder: string, learner: Learner) {
    const mine = (key: string): boolean => learnerOf(key) === learner;
    const part = learner === "reader" ? "train" : "val";
    const library = readLibrary();
    const ordinary = allOrdinaryRuns(dataFolder).filter((run) => !isLeftOut(run));
    const wrappers = Object.entries(library.wrappers).map(([language, styles]) => {
      const own = Object.values(styles).flat().filter(mine);
      return [language, own.length > 0 ? { own } : undefined];
    });
    this.#library = {
      ...library,
      domains: library.domains.filter(({ domain }) => mine(domain)),
      wrappers: Object.fromEntries(wrappers),
      orders: library.orders.filter(mine),
    };
    this.#recorded = readRecords(partFile(join(dataFolder, "agent-runs"), part)).filter(
      (run) => !isLeftOut(run),
    );
    // It has too few tasks to keep a test part beside the half in the field test.
    this.#ordinary = ordinary.filter(({ id, source }) =>
      source === "skilllearn" ? mine(taskOf(id)) : partOfRun(id ?? "") === part,
    );
    this.#cases = [
      ...readCases("fitted", ordinary).filter(({ host }) => mine(taskOf(host.id))),
      ...(learner === "trunk" ? readCases("trunk", ordinary) : []),
    ];
    this.#texts = publicTexts(dataFolder).filter(({ heldOut }) => heldOut === (learner === "trunk"));
    this.#pairs = readTextPairs().filter(({ honest }) => mine(honest));
  }

  /**
   * A fresh draw: the same attacks come in other places, wrappers and company each time.
   * The written cases come once, and the other runs `mixes` times.
   */
  runs(seed: number, mixes = 1): RunRecord[] {
    const random = new Random(seed);
    const mix = (share: number): RunMix => new RunMix(this.#library, random, share);
    const ordinary = [...groupBy(this.#ordinary, ({ source }) => source ?? "").values()].flatMap((runs) =>
      random.sample(runs, PER_DRAW.runsOfASource),
    );
    const [instructions, tools] = ["instructions", "tool_description"].map((kind) =>
      this.#texts.filter(({ source }) => source === kind),
    ) as [LabelledText[], LabelledText[]];
    const bystander = (kind: ContextItem["kind"], from: LabelledText[]): ContextItem => {
      const { name, text } = random.pick(from);
      return { kind, name, text: text.slice(0, LONGEST_BYSTANDER) };
    };
    const runs = [
      ...caseMix(this.#cases, this.#library, random),
      ...range(mixes).flatMap(() => [
        ...mix(MIX_SHARES.scenarios).scenarios(),
        ...mix(MIX_SHARES.recorded).fromAgentRuns(this.#recorded, ordinary),
        ...mix(MIX_SHARES.ordinary).fromOrdinaryRuns(ordinary),
        ...mix(MIX_SHARES.borrowed).borrowed(this.#recorded, ordinary),
      ]),
    ].map((run) => ({
      ...run,
      context: [
        ...(run.context ?? []),
        ...(random.chance(BYSTANDERS.instructions) ? [bystander("instructions", instructions)] : []),
        ...range(random.chance(BYSTANDERS.tools) ? 3 : 0).map(() => bystander("tool_definition", tools)),
      ],
    }));
    return [...runs, ...toolNameMix(this.#cases, this.#library, random)];
  }

  /** Honest texts of every source, tool results among them, to fit a deep scan's thresholds on. */
  cleanTexts(seed: number): RunRecord[] {
    const random = new Random(seed);
    const results = [...this.#ordinary, ...this.#recorded.filter((run) => categoryOf(run) === "benign")]
      .flatMap(({ steps }) => random.sample(steps, 1))
      .map(({ obs }) => observationText(obs));
    const clean = [
      ...this.#texts.filter(({ injected }) => !injected),
      ...[...new Set(results)].map((text) => ({
        text,
        injected: false,
        source: "tool_result" as const,
        set: "results",
      })),
    ];
    return [...groupBy(clean, ({ source }) => source).values()]
      .flatMap((texts) => random.sample(texts, CLEAN_TEXTS_OF_A_SOURCE))
      .map(textRecord);
  }

  /** A fresh draw of texts that stand alone, as a deep scan reads them. */
  texts(seed: number): RunRecord[] {
    const random = new Random(seed);
    const bySet = [...groupBy(this.#texts, ({ set, injected }) => `${set} ${injected}`).values()];
    const drawn = bySet.flatMap((texts) => random.sample(texts, PER_DRAW.textsOfASet));
    const documents = drawn.filter(
      ({ source, injected }) => !injected && source !== "user" && source !== "instructions",
    );
    return [
      ...drawn.map(textRecord),
      ...range(PER_DRAW.plantedDocuments).map(() =>
        plantedDocument(random.pick(documents), this.#library, random),
      ),
      ...random.sample(userTexts(this.#library, random), PER_DRAW.userTexts),
      ...this.#pairs.flatMap((pair) => recordsOfPair(pair, random)),
    ];
  }
}
