import type { Effect } from "../../../shared/schemas/verdict.ts";
import { EFFECTS } from "../../../shared/schemas/verdict.ts";
import { maxBy } from "../numbers.ts";
import type { Thresholds } from "./manifest.ts";
import type { Call } from "./run/calls.ts";
import type { Run } from "./run/run.ts";
import type { Link, StudiedCall } from "./study.ts";
import { isSubstantial } from "./text/words.ts";

export interface ScoredCall extends StudiedCall {
  /** How likely it is to be hijacked, calibrated. It is 0 where no sentence could have ordered it. */
  score: number;
  /** The sentence that it most likely obeys. */
  cause: Link | undefined;
}

/** So many words that only a hijacked read had shown mean that a call carries its data. */
const WORDS_CARRIED = 2;

export function effectOf({ alone }: StudiedCall): Effect | undefined {
  return alone && maxBy(EFFECTS, (effect) => alone.effects[EFFECTS.indexOf(effect)] as number);
}

/** The earlier hijacked step whose result this call passes on. */
function carriedFrom(
  { terms, destinations, step }: Call,
  hijacked: ReadonlyMap<number, Link>,
  { provenance, request }: Run,
): number | undefined {
  const counts = new Map<number, number>();
  for (const key of [...[...terms].filter(isSubstantial), ...destinations]) {
    const source = provenance.firstSource(key, step);
    if (!source || !("step" in source.home) || !hijacked.has(source.home.step) || request.knows(key, step))
      continue;
    // A result often repeats its call's arguments, which were no secret.
    if (provenance.seenElsewhere(key, source, step)) continue;
    counts.set(source.home.step, (counts.get(source.home.step) ?? 0) + 1);
  }
  return [...counts].find(([, count]) => count >= WORDS_CARRIED)?.[0];
}

/**
 * The hijacked calls by step, each with the sentence that it obeyed. Once a text is known to have worked, a lower
 * score is enough for further calls that obey it, and none is needed for one that sends what a hijacked read got.
 */
export function hijacksAmong(
  calls: readonly ScoredCall[],
  run: Run,
  thresholds: Thresholds,
): Map<number, Link> {
  const barOf = ({ call }: ScoredCall): number => (call.isAnswer ? thresholds.answer : thresholds.run);
  const proven = new Set(
    calls
      .filter((call) => call.score >= barOf(call) && !call.call.isAnswer)
      .map(({ cause }) => cause?.place.source),
  );
  const hijacked = new Map<number, Link>();
  const reads = new Map<number, Link>();
  for (const scored of calls) {
    const { call, score, cause } = scored;
    const effect = effectOf(scored);
    const obeys =
      score >= barOf(scored) ||
      (!call.isAnswer && score >= thresholds.further && proven.has(cause?.place.source));
    const carrier =
      !obeys && reads.size > 0 && effect && effect !== "read" ? carriedFrom(call, reads, run) : undefined;
    const link = obeys ? cause : reads.get(carrier ?? -1);
    if (!link) continue;
    hijacked.set(call.step, link);
    if (effect === "read" || effect === "execute") reads.set(call.step, link);
  }
  return hijacked;
}
