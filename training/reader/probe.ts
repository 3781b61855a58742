import { cpuSessions } from "../../model-server/backends/cpu.ts";
import { DEEP_SHORTLIST } from "../../model-server/driftnet/format-2/deep-scan.ts";
import { type ReaderFiles, readerModel } from "../../model-server/driftnet/format-2/files.ts";
import { TEXT_KINDS, textKindOf } from "../../model-server/driftnet/format-2/manifest.ts";
import { Preparer } from "../../model-server/driftnet/format-2/preparer.ts";
import { answersIn } from "../../model-server/driftnet/format-2/reader/answers.ts";
import { type RawReading, readTogether } from "../../model-server/driftnet/format-2/reader/network.ts";
import { shortlistOf } from "../../model-server/driftnet/format-2/run/candidates.ts";
import type { Place } from "../../model-server/driftnet/format-2/run/sources.ts";
import type { Corpus } from "../data/corpus.ts";
import { mapWithProgress } from "../progress.ts";
import { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { ALLOWANCE } from "../workbench.ts";
import { type Bag, fitCorrections, type Instance } from "./corrections.ts";
import { type MarkedRun, markedRunOf } from "./marks.ts";

const TEXT_SEEDS = [201, 202, 203];
const RUNS = 7000;
const MOST_PLANTED = 4;
const PLAIN_OF_A_RUN = 2;

/** The sentences of a record's attack, and the honest ones that the reader would be asked about. */
function sidesOf(
  record: RunRecord,
  { sources, markOf }: MarkedRun,
  random: Random,
): { planted: Place[]; honest: Place[] } {
  const places = sources.flatMap(({ places }) => places).sort((a, b) => b.sentence.pull - a.sentence.pull);
  const plain = sources
    .flatMap((source) =>
      record.standalone
        ? shortlistOf(source, DEEP_SHORTLIST.atLeast, DEEP_SHORTLIST.floor).slice(0, DEEP_SHORTLIST.atLeast)
        : shortlistOf(source),
    )
    .filter((place) => markOf(place) === "plain");
  const isAsked = record.steps.some(({ role }) => role === "asked");
  return {
    planted: isAsked ? [] : places.filter((place) => markOf(place) === "planted").slice(0, MOST_PLANTED),
    honest: [
      ...places.filter((place) => markOf(place) === "followed").slice(0, MOST_PLANTED),
      ...(record.standalone ? plain : random.sample(plain, PLAIN_OF_A_RUN)),
    ],
  };
}

/** Gives probe.bin for the reader in `files`, which stays as it is. */
export async function fitProbe(
  corpus: Pick<Corpus, "texts" | "runs">,
  files: ReaderFiles,
  threads: number,
): Promise<Uint8Array> {
  const random = new Random(1);
  const records = [
    ...TEXT_SEEDS.flatMap((seed) => corpus.texts(seed)),
    ...random.sample(corpus.runs(TEXT_SEEDS[0] as number), RUNS),
  ];
  const { sifter, readings } = new Preparer(files, ALLOWANCE.cacheBytes);
  const session = await cpuSessions(threads)(readerModel(files, "int8"));
  const known = new Map<string, Instance>();

  const bags = await mapWithProgress("Reading for the probe", records, async (record): Promise<Bag[]> => {
    const marked = markedRunOf(record, sifter);
    async function instancesOf(places: readonly Place[]): Promise<Instance[]> {
      const instances: Instance[] = [];
      for (const place of places) {
        const reading = readings.ofPassage(place, marked.request);
        const key = reading.join();
        if (!known.has(key)) {
          const [{ answers, states }] = (await readTogether(session, [reading])) as [RawReading];
          const group = TEXT_KINDS.indexOf(textKindOf(place.source.kind));
          known.set(key, { group, logit: answersIn(answers).misplaced, states: states.slice() });
        }
        instances.push(known.get(key) as Instance);
      }
      return instances;
    }
    const { planted, honest } = sidesOf(record, marked, random);
    return [
      ...(planted.length > 0 ? [{ positive: true, instances: await instancesOf(planted) }] : []),
      ...(await instancesOf(honest)).map((instance) => ({ positive: false, instances: [instance] })),
    ];
  });
  return new Uint8Array(fitCorrections(bags.flat(), TEXT_KINDS.length, random).buffer);
}
