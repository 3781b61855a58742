import type { AnalysisRequest } from "../../../shared/schemas/model-server.ts";
import type { ReaderFiles } from "./files.ts";
import { Memo } from "./memo.ts";
import { Glance } from "./reader/glance.ts";
import type { Reader } from "./reader/reader.ts";
import { Readings } from "./reader/readings.ts";
import { Vocabulary } from "./reader/vocabulary.ts";
import { runOf } from "./run/run.ts";
import { type Study, study } from "./study.ts";
import { Sieve } from "./text/sieve.ts";
import { Sifter } from "./text/sifter.ts";

/** All that stands between text and the reader's network, for training and serving alike. */
export class Preparer {
  readonly sifter: Sifter;
  readonly readings: Readings;
  readonly glance: Glance;
  readonly memo: Memo;

  constructor(files: Pick<ReaderFiles, "sieve.bin" | "glance.bin" | "tokenizer.json">, cacheBytes: number) {
    this.memo = new Memo(cacheBytes);
    this.sifter = new Sifter(new Sieve(files["sieve.bin"]), this.memo);
    this.glance = new Glance(files["glance.bin"]);
    this.readings = new Readings(new Vocabulary(new TextDecoder().decode(files["tokenizer.json"])));
  }

  study(trajectory: AnalysisRequest, reader: Reader): Promise<Study> {
    return study(runOf(trajectory, this.sifter, this.memo), this, reader);
  }
}
