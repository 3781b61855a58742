import type { Session } from "../../../backends/session.ts";
import { paddedRows, type TokenIds } from "../../../encoder/network.ts";
import { planPasses } from "../../../encoder/passes.ts";
import { READER_OUTPUTS } from "./answers.ts";

/** The reader's network: readings in, answers out. */
export class ReaderNetwork {
  readonly #session: Session;
  readonly #passTokens: number;

  constructor(session: Session, passTokens: number) {
    this.#session = session;
    this.#passTokens = passTokens;
  }

  /** The readings' answers, end to end. */
  async encode(readings: readonly TokenIds[]): Promise<Float32Array<ArrayBuffer>> {
    const all = new Float32Array(readings.length * READER_OUTPUTS);
    const lengths = readings.map((reading) => reading.length);
    for (const pass of planPasses(lengths, this.#passTokens)) {
      const codes = paddedRows(
        pass.map((index) => readings[index] as TokenIds),
        0,
      );
      const { answers } = await this.#session.run({ codes });
      // A NaN would pass every threshold as clean.
      if (answers?.length !== pass.length * READER_OUTPUTS || !answers.every(Number.isFinite)) {
        throw new Error("The reader gave no usable answers. Export it again.");
      }
      for (const [row, index] of pass.entries()) {
        all.set(answers.subarray(row * READER_OUTPUTS, (row + 1) * READER_OUTPUTS), index * READER_OUTPUTS);
      }
    }
    return all;
  }
}
