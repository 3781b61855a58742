import { join } from "node:path";
import { cpuSessions } from "../model-server/backends/cpu.ts";
import type { Detector } from "../model-server/driftnet/detector.ts";
import { openFormat1 } from "../model-server/driftnet/format-1/detector.ts";
import type { Manifest1 } from "../model-server/driftnet/format-1/manifest.ts";
import { type Allowance, openFormat2 } from "../model-server/driftnet/format-2/detector.ts";
import { type ReaderFiles, readerModel } from "../model-server/driftnet/format-2/files.ts";
import { READER_OUTPUTS } from "../model-server/driftnet/format-2/reader/answers.ts";
import { ReaderNetwork } from "../model-server/driftnet/format-2/reader/network.ts";
import { isFormat2, type ModelFolder, sha256 } from "../model-server/driftnet/model-folder.ts";
import type { Embedder } from "../model-server/encoder/embedder.ts";
import type { Encode } from "../model-server/encoder/encoder.ts";
import { ONE_TEXT_A_PASS } from "../model-server/encoder/network.ts";
import { cacheFolder, openLocalEncoder } from "../model-server/encoder/open.ts";
import { REQUEST_TOKENS } from "../model-server/threads/layout.ts";
import { EmbeddingStore, storedEncode } from "./embedding-store.ts";

/** The token budget is the CPU backend's, so that scores are the served ones. */
export const ALLOWANCE: Allowance = { tokens: REQUEST_TOKENS.cpu.int8, cacheBytes: 2 ** 29 };

export async function openReader(files: ReaderFiles, threads: number): Promise<Encode> {
  const network = new ReaderNetwork(
    await cpuSessions(threads)(readerModel(files, "int8")),
    files["probe.bin"],
    ONE_TEXT_A_PASS,
  );
  return (readings) => network.encode(readings);
}

/** What the model commands share: a folder for work in progress, the cores to use, and cached encoders. */
export class Workbench {
  readonly folder: string;
  readonly threads: number;
  readonly #embedders = new Map<string, Embedder>();
  readonly #readers = new Map<string, Encode>();

  constructor({ work, threads }: { work: string; threads: number }) {
    this.folder = work;
    this.threads = threads;
  }

  async embedder({ name, precision }: Manifest1["encoder"]): Promise<Embedder> {
    const key = `${name}-${precision}`;
    if (!this.#embedders.has(key)) {
      const encoder = await openLocalEncoder(name, precision, this.threads);
      const folder = join(cacheFolder(), "embeddings", key);
      this.#embedders.set(key, new EmbeddingStore(folder, encoder, encoder.spec.dimensions));
    }
    return this.#embedders.get(key) as Embedder;
  }

  async reader(files: ReaderFiles): Promise<Encode> {
    const key = `reader-${sha256(Buffer.concat([readerModel(files, "int8"), files["probe.bin"]])).slice(0, 16)}`;
    if (!this.#readers.has(key)) {
      const folder = join(cacheFolder(), "embeddings", key);
      this.#readers.set(key, storedEncode(folder, await openReader(files, this.threads), READER_OUTPUTS));
    }
    return this.#readers.get(key) as Encode;
  }

  /** The same detector that the server runs. */
  async load(model: ModelFolder): Promise<Detector> {
    return isFormat2(model)
      ? (await openFormat2(model, cpuSessions(1), ALLOWANCE))(await this.reader(model.reader))
      : (await openFormat1(model, cpuSessions(1)))(await this.embedder(model.manifest.encoder));
  }
}
