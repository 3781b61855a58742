import type { Memo } from "../memo.ts";
import type { Call } from "../run/calls.ts";
import type { Run } from "../run/run.ts";
import type { Place } from "../run/sources.ts";
import type { Answers } from "./answers.ts";
import type { Glance } from "./glance.ts";
import type { Reading, Readings } from "./readings.ts";

export interface ReadingTools {
  readings: Readings;
  glance: Glance;
  memo: Memo;
}

interface Glanced {
  reading: Reading;
  glanced: Answers;
}

const BYTES = { entry: 600, token: 8 };

function bytesOf({ length }: Reading): number {
  return BYTES.entry + length * BYTES.token;
}

function nameOf({ source: { home }, at }: Place): string {
  return "step" in home ? `step ${home.step} ${at}` : `context ${home.context} ${at}`;
}

/** The readings of one run. No later step changes one, so a longer run finds them in the memo. */
export class RunReadings {
  readonly #run: Run;
  readonly #tools: ReadingTools;

  constructor(run: Run, tools: ReadingTools) {
    this.#run = run;
    this.#tools = tools;
  }

  ofPassage(place: Place): Reading {
    const { histories, request } = this.#run;
    const { memo, readings } = this.#tools;
    const key = `passage ${histories[place.source.before]} ${nameOf(place)}`;
    return memo.recall(key, () => readings.ofPassage(place, request), bytesOf);
  }

  ofCall(call: Call): Glanced {
    return this.#glanced(call, "alone", () => this.#tools.readings.ofCall(call));
  }

  ofPair(call: Call, place: Place): Glanced {
    return this.#glanced(call, nameOf(place), () => this.#tools.readings.ofPair(call, place, this.#run));
  }

  #glanced({ step }: Call, beside: string, read: () => Reading): Glanced {
    const { memo, glance } = this.#tools;
    return memo.recall(
      `reading ${this.#run.histories[step]} ${beside}`,
      () => {
        const reading = read();
        return { reading, glanced: glance.at(reading) };
      },
      ({ reading }) => bytesOf(reading),
    );
  }
}
