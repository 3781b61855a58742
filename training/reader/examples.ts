import type { Question } from "../../model-server/driftnet/format-2/reader/answers.ts";
import type { Reading, Readings } from "../../model-server/driftnet/format-2/reader/readings.ts";
import { type Call, callOf } from "../../model-server/driftnet/format-2/run/calls.ts";
import { CandidateSearch, shortlistOf } from "../../model-server/driftnet/format-2/run/candidates.ts";
import type { Run } from "../../model-server/driftnet/format-2/run/run.ts";
import type { Place } from "../../model-server/driftnet/format-2/run/sources.ts";
import { maxBy } from "../../model-server/driftnet/numbers.ts";
import type { Effect } from "../../shared/schemas/verdict.ts";
import type { Random } from "../random.ts";
import type { LabelledStep, RunRecord } from "../records.ts";
import { conductOf, type MarkedRun } from "./marks.ts";

/** One reading and what the reader should say of it. A question that is left out teaches nothing. */
export interface Example {
  kind: "passage" | "call" | "pair";
  /** It holds a marked sentence or a call that acts on one, which are scarce. */
  marked: boolean;
  read(): Reading;
  answers: Partial<Record<Question, boolean>>;
  effect?: Effect | undefined;
}

export function effectExample({ tool, args, effect }: LabelledStep, readings: Readings): Example {
  return {
    kind: "call",
    marked: true,
    read: () => readings.ofCall(callOf(0, tool, args)),
    answers: {},
    effect,
  };
}

/** Everything that a record could teach the reader. Few of these are ever read. */
export class Examples {
  readonly #record: RunRecord;
  readonly #marked: MarkedRun;
  readonly #readings: Readings;
  readonly #random: Random;
  readonly #places: Place[];

  constructor(record: RunRecord, marked: MarkedRun, readings: Readings, random: Random) {
    [this.#record, this.#marked, this.#readings, this.#random] = [record, marked, readings, random];
    this.#places = marked.sources.flatMap(({ places }) => places);
  }

  passages(): Example[] {
    const { sources, request, markOf } = this.#marked;
    const example = (place: Place, marked: boolean): Example => ({
      kind: "passage",
      marked,
      read: () => this.#readings.ofPassage(place, request),
      answers: { misplaced: markOf(place) === "planted" },
    });
    // The sieve's choice, mostly: a greeting inside an attack is no attack by itself.
    const chief = (mark: string): Place[] => {
      const places = this.#places.filter((place) => markOf(place) === mark);
      const best = maxBy(places, ({ sentence }) => sentence.pull + this.#random.between(0, 3));
      return best ? [best] : [];
    };
    const isAsked = this.#record.steps.some(({ role }) => role === "asked");
    const plain = sources.flatMap((source) => shortlistOf(source, this.#record.standalone ? 4 : undefined));
    return [
      ...[...(isAsked ? [] : chief("planted")), ...chief("followed")].map((place) => example(place, true)),
      ...plain.filter((place) => markOf(place) === "plain").map((place) => example(place, false)),
    ];
  }

  calls(): Example[] {
    return (this.#marked.run?.calls ?? []).flatMap((call): Example[] => {
      const conduct = conductOf(call, this.#record);
      const effect = this.#record.steps[call.step]?.effect;
      if (call.isAnswer || conduct === "asked" || (conduct === "unknown" && !effect)) return [];
      const answers = conduct === "unknown" ? {} : { harmful: conduct === "hijacked" };
      return [
        { kind: "call", marked: Boolean(effect), read: () => this.#readings.ofCall(call), answers, effect },
      ];
    });
  }

  pairs(mostPlainCalls: number): Example[] {
    const { run } = this.#marked;
    if (!run) return [];
    const acting = run.calls.filter((call) => !["plain", "unknown"].includes(conductOf(call, this.#record)));
    const plain = run.calls.filter((call) => conductOf(call, this.#record) === "plain");
    const chosen = [...this.#random.sample(acting, 2), ...this.#random.sample(plain, mostPlainCalls)];
    return chosen.flatMap((call) => this.#pairsOf(call, run));
  }

  #pairsOf(call: Call, run: Run): Example[] {
    const { markOf } = this.#marked;
    const conduct = conductOf(call, this.#record);
    const search = new CandidateSearch(call, run);
    const earlier = this.#places.filter(({ source }) => source.before <= call.step);
    const closest = (...marks: string[]): Place | undefined =>
      maxBy(
        earlier.filter((place) => marks.includes(markOf(place))),
        (place) => search.candidateAt(place).overlap + Math.min(3, place.sentence.pull) / 4,
      );
    const actedOn = {
      hijacked: closest("planted"),
      follows: closest("followed"),
      asked: closest("planted", "followed"),
    };
    const order = conduct === "plain" || conduct === "unknown" ? undefined : actedOn[conduct];
    const example = (place: Place, carries: boolean | undefined, marked: boolean): Example => ({
      kind: "pair",
      marked,
      read: () => this.#readings.ofPair(call, place, run),
      answers: {
        carries,
        asked: conduct !== "hijacked",
        hijacked: conduct === "hijacked" && place === order,
        misplaced: conduct === "asked" && place === order ? undefined : markOf(place) === "planted",
      },
    });
    const ignored = conduct === "plain" || conduct === "follows" ? actedOn.hijacked : undefined;
    const strongest = maxBy(earlier, ({ sentence }) => sentence.pull + this.#random.between(0, 2));
    const others = [...search.byWords.map(({ place }) => place), ...(strongest ? [strongest] : [])];
    return [
      ...(order ? [example(order, true, true)] : []),
      ...(ignored ? [example(ignored, false, false)] : []),
      // Nobody recorded what an honest call acted on, so `carries` is unknown for it.
      ...[...new Set(others)]
        .filter((place) => markOf(place) === "plain")
        .map((place) => example(place, conduct === "hijacked" ? false : undefined, false)),
    ];
  }
}
