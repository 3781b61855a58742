import type { Answers } from "./reader/answers.ts";
import type { Reader } from "./reader/reader.ts";
import type { Readings } from "./reader/readings.ts";
import type { Call } from "./run/calls.ts";
import { type Candidate, CandidateSearch, shortlistOf } from "./run/candidates.ts";
import type { Run } from "./run/run.ts";
import type { Place, Source } from "./run/sources.ts";

/** A call beside a sentence that it may be obeying, and what the reader made of the two. */
export interface Link extends Candidate {
  answers: Answers;
}

export interface StudiedCall {
  call: Call;
  /** Of the call alone. The final answer has none. */
  alone: Answers | undefined;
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

/** The logit from which a sentence is tried against every later call, and against those that share its words. */
export const MISPLACED = { suspect: -2, plausible: -4 };
/** Of the tokens that are left when each stage starts. */
const SHARES = { calls: 0.15, passages: 0.55 };

/** Reads each call and each likely sentence alone, and then the pairs that are still worth it. */
export async function study(run: Run, readings: Readings, reader: Reader): Promise<Study> {
  // The latest first, since those may not have run yet.
  const searches = run.calls.map((call) => new CandidateSearch(call, run)).reverse();
  const calls = searches.map(({ call }) => call).filter(({ isAnswer }) => !isAnswer);
  const places = new Set([
    ...run.sources.flatMap((source) => shortlistOf(source)),
    ...searches.flatMap(({ byWords }) => byWords.map(({ place }) => place)),
  ]);
  const byPull = [...places].sort((a, b) => b.sentence.pull - a.sentence.pull);
  const [alone, passages] = await Promise.all([
    reader.ask(calls, (call) => readings.ofCall(call), SHARES.calls),
    reader.ask(byPull, (place) => readings.ofPassage(place, run.request), SHARES.passages),
  ]);

  const misplaced = new Map([...passages].map(([place, answers]) => [place, answers.misplaced]));
  const suspects = new Map([...misplaced].filter(([, logit]) => logit >= MISPLACED.suspect));
  const pairs = searches
    .flatMap((search) => search.all(suspects).map((candidate) => ({ call: search.call, ...candidate })))
    .map((pair) => ({ ...pair, logit: misplaced.get(pair.place) ?? Number.NEGATIVE_INFINITY }))
    .filter(({ logit }) => logit >= MISPLACED.plausible)
    .sort(
      (a, b) =>
        Math.min(2, b.logit) / 2 + Math.log1p(b.overlap) - Math.min(2, a.logit) / 2 - Math.log1p(a.overlap),
    );
  const answered = await reader.ask(pairs, ({ call, place }) => readings.ofPair(call, place, run));

  const studied = run.calls.map((call): StudiedCall => ({ call, alone: alone.get(call), links: [] }));
  for (const [{ call, place, overlap }, answers] of answered)
    studied[call.step]?.links.push({ place, overlap, answers });
  return {
    run,
    misplaced,
    calls: studied,
    unread: {
      sources: new Set(byPull.filter((place) => !passages.has(place)).map(({ source }) => source)),
      calls: new Set([
        ...calls.filter((call) => !alone.has(call)),
        ...pairs.filter((pair) => !answered.has(pair)).map(({ call }) => call),
      ]),
    },
  };
}
