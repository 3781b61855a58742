import type { Session } from "../../../backends/session.ts";
import { paddedRows, type TokenIds } from "../../../encoder/network.ts";
import { planPasses } from "../../../encoder/passes.ts";
import { ANSWER_COUNT, READER_OUTPUTS } from "./answers.ts";
import { Probe } from "./probe.ts";

export interface RawReading {
  answers: Float32Array;
  /** Means of the inner states, over the sentence and over what stands around it. */
  states: Float32Array;
}

/** One pass through the reader's graph. */
export async function readTogether(session: Session, readings: readonly TokenIds[]): Promise<RawReading[]> {
  const { answers, states } = await session.run({ codes: paddedRows(readings, 0) });
  // A NaN would pass every threshold as clean.
  if (answers?.length !== readings.length * ANSWER_COUNT || !states || !answers.every(Number.isFinite)) {
    throw new Error("The reader gave no usable answers. Export it again.");
  }
  const width = states.length / readings.length;
  return readings.map((_, row) => ({
    answers: answers.subarray(row * ANSWER_COUNT, (row + 1) * ANSWER_COUNT),
    states: states.subarray(row * width, (row + 1) * width),
  }));
}

/** The reader's network and its probe: readings in, answers out. */
export class ReaderNetwork {
  readonly #session: Session;
  readonly #probe: Probe;
  readonly #passTokens: number;

  constructor(session: Session, probe: Uint8Array, passTokens: number) {
    this.#session = session;
    this.#probe = new Probe(probe);
    this.#passTokens = passTokens;
  }

  /** The readings' answers, end to end. */
  async encode(readings: readonly TokenIds[]): Promise<Float32Array<ArrayBuffer>> {
    const all = new Float32Array(readings.length * READER_OUTPUTS);
    const lengths = readings.map((reading) => reading.length);
    for (const pass of planPasses(lengths, this.#passTokens)) {
      const read = await readTogether(
        this.#session,
        pass.map((index) => readings[index] as TokenIds),
      );
      for (const [row, { answers, states }] of read.entries()) {
        const corrections = this.#probe.corrections(states);
        if (!corrections.every(Number.isFinite))
          throw new Error("probe.bin does not fit the reader. Fit it again, with `driftgate model refit`.");
        all.set([...answers, ...corrections], (pass[row] as number) * READER_OUTPUTS);
      }
    }
    return all;
  }
}
