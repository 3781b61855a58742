import type { Encode } from "../encoder/encoder.ts";
import type { JobProgress, JobResult } from "./protocol.ts";

/** Lets a job be driven from outside, one stretch at a time: each ends when it needs vectors, or is done. */
export class JobCoroutine {
  readonly #stops: (JobProgress | { error: unknown })[] = [];
  readonly #awaitingVectors: ((vectors: Float32Array) => void)[] = [];
  #wake = () => {};

  constructor(job: (encode: Encode) => Promise<JobResult>) {
    const stop = (reason: JobProgress | { error: unknown }) => {
      this.#stops.push(reason);
      this.#wake();
    };
    const encode: Encode = (texts) =>
      new Promise((resolve) => {
        this.#awaitingVectors.push(resolve);
        stop({ needs: texts });
      });
    job(encode).then(
      (answer) => stop({ answer }),
      (error) => stop({ error }),
    );
  }

  /** `vectors` answer the earliest need that has had no answer. */
  async next(vectors?: Float32Array): Promise<JobProgress> {
    if (vectors) this.#awaitingVectors.shift()?.(vectors);
    for (;;) {
      const stop = this.#stops.shift();
      if (stop && "error" in stop) throw stop.error;
      if (stop) return stop;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}
