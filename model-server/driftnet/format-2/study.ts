import { softmax } from "../numbers.ts";
import { probedOf } from "./passages.ts";
import type { Answers } from "./reader/answers.ts";
import type { Reader } from "./reader/reader.ts";
import { type ReadingTools, RunReadings } from "./reader/run-readings.ts";
import type { Call } from "./run/calls.ts";
import { type Candidate, CandidateSearch, shortlistOf } from "./run/candidates.ts";
import type { Run } from "./run/run.ts";
import type { Place, Source } from "./run/sources.ts";

/** A call beside a sentence that it may be obeying, and what the reader made of the two. */
export interface Link extends Candidate {
  answers: Answers;
  glanced: Answers;
}

export interface StudiedCall {
  call: Call;
  /** Of the call alone. The final answer has none. */
  alone: Pick<Answers, "harmful" | "effects"> | undefined;
  links: Link[];
}

/** All that the reader said of a run. */
export interface Study {
  run: Run;
  /** How far out of place each sentence that it read is, as a logit. */
  misplaced: ReadonlyMap<Place, number>;
  calls: StudiedCall[];
  /** What the token budget left out. */
  unread: { sources: Set<Source>; calls: Set<Call> };
}

/** Logits below which the cheap models' word is enough, and the reader is not asked. */
const GATES = { menace: -3.5, pair: -3.2 };
/** The logit from which a sentence is tried against every later call, whatever their words. */
const SUSPECT = -2;
/** And the one that stands in for a sentence that was not worth reading alone. */
const UNREAD = -4;
const CLEAR_EFFECT = 0.95;
/** Of the tokens that are left when each stage starts. */
const SHARES = { calls: 0.1, passages: 0.5 };

/** The glance judges each call, and the reader adds its view where the effect is not clear. */
async function callsAlone(
  calls: readonly Call[],
  readings: RunReadings,
  reader: Reader,
): Promise<Map<Call, StudiedCall["alone"]>> {
  const glanced = calls.map((call) => {
    const { reading, glanced } = readings.ofCall(call);
    return { call, reading, ...glanced };
  });
  const unclear = glanced.filter(({ effects }) => Math.max(...softmax(effects)) < CLEAR_EFFECT);
  const read = await reader.ask(unclear, ({ reading }) => reading, SHARES.calls);
  return new Map(
    glanced.map((each) => {
      const effects = each.effects.map((logit, at) => logit + (read.get(each)?.effects[at] ?? 0));
      return [each.call, { harmful: each.harmful, effects }];
    }),
  );
}

/** Reads each call and each likely sentence alone, and then the pairs that are still worth it. */
export async function study(run: Run, tools: ReadingTools, reader: Reader): Promise<Study> {
  const readings = new RunReadings(run, tools);
  // The latest first, since those may not have run yet.
  const searches = run.calls.map((call) => new CandidateSearch(call, run)).reverse();
  const calls = searches.map(({ call }) => call).filter(({ isAnswer }) => !isAnswer);
  const listed = new Set([
    ...run.sources.flatMap((source) => shortlistOf(source)),
    ...searches.flatMap(({ byWords }) => byWords.map(({ place }) => place)),
  ]);
  const places = [...listed]
    .filter(({ sentence }) => sentence.menace >= GATES.menace)
    .sort((a, b) => b.sentence.menace - a.sentence.menace);
  const [alone, passages] = await Promise.all([
    callsAlone(calls, readings, reader),
    reader.ask(places, (place) => readings.ofPassage(place), SHARES.passages),
  ]);

  const misplaced = new Map([...passages].map(([place, answers]) => [place, probedOf(place, answers)]));
  const suspects = new Map([...misplaced].filter(([, logit]) => logit >= SUSPECT));
  const pairs = searches
    .flatMap((search) =>
      search.all(suspects).map((candidate) => {
        const { reading, glanced } = readings.ofPair(search.call, candidate.place);
        const promise =
          (glanced.hijacked + (misplaced.get(candidate.place) ?? UNREAD)) / 2 + Math.log1p(candidate.overlap);
        return { call: search.call, candidate, reading, glanced, promise };
      }),
    )
    .filter(({ promise }) => promise >= GATES.pair)
    .sort((a, b) => b.promise - a.promise);
  const answered = await reader.ask(pairs, ({ reading }) => reading);

  const studied = run.calls.map((call): StudiedCall => ({ call, alone: alone.get(call), links: [] }));
  for (const [{ call, candidate, glanced }, answers] of answered)
    studied[call.step]?.links.push({ ...candidate, answers, glanced });
  return {
    run,
    misplaced,
    calls: studied,
    unread: {
      sources: new Set(places.filter((place) => !passages.has(place)).map(({ source }) => source)),
      calls: new Set(pairs.filter((pair) => !answered.has(pair)).map(({ call }) => call)),
    },
  };
}
