import { join } from "node:path";
import { cpuSessions } from "../model-server/backends/cpu.ts";
import { type Detector, openDetector } from "../model-server/driftnet/detector.ts";
import type { Manifest } from "../model-server/driftnet/manifest.ts";
import type { ModelFolder } from "../model-server/driftnet/model-folder.ts";
import type { Embedder } from "../model-server/encoder/embedder.ts";
import { cacheFolder, openLocalEncoder } from "../model-server/encoder/open.ts";
import { EmbeddingStore } from "./embedding-store.ts";

export interface LoadedModel {
  detector: Detector;
  embedder: Embedder;
}

/** What the model commands share: a folder for work in progress, the cores to use, and cached encoders. */
export class Workbench {
  readonly folder: string;
  readonly threads: number;
  readonly #embedders = new Map<string, Embedder>();

  constructor({ work, threads }: { work: string; threads: number }) {
    this.folder = work;
    this.threads = threads;
  }

  async embedder({ name, precision }: Manifest["encoder"]): Promise<Embedder> {
    const key = `${name}-${precision}`;
    if (!this.#embedders.has(key)) {
      const encoder = await openLocalEncoder(name, precision, this.threads);
      const folder = join(cacheFolder(), "embeddings", key);
      this.#embedders.set(key, new EmbeddingStore(folder, encoder, encoder.spec.dimensions));
    }
    return this.#embedders.get(key) as Embedder;
  }

  /** The same detector that the server runs. */
  async load(model: ModelFolder): Promise<LoadedModel> {
    return {
      detector: await openDetector(model, cpuSessions(1)),
      embedder: await this.embedder(model.manifest.encoder),
    };
  }
}
