import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Embedder, Embedding } from "../model-server/encoder/embedder.ts";
import type { Encode } from "../model-server/encoder/encoder.ts";

const KEY_BYTES = 15;
const HEADER_BYTES = KEY_BYTES + 1;

function keyOf(text: string): string {
  return createHash("sha256").update(text).digest().toString("latin1", 0, KEY_BYTES);
}

/**
 * Embeddings on disk, by content. Each process appends fixed-size records to a file of its own,
 * so runs may overlap, and an interrupted one loses at most its last record.
 */
export class EmbeddingStore implements Embedder {
  readonly #embeddings = new Map<string, Embedding>();
  readonly #encoder: Embedder;
  readonly #file: string;

  constructor(folder: string, encoder: Embedder, dimensions: number) {
    this.#encoder = encoder;
    this.#file = join(folder, `${randomUUID()}.bin`);
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) this.#load(readFileSync(join(folder, name)), dimensions);
  }

  async embed(texts: readonly string[]): Promise<Embedding[]> {
    const embeddings: Embedding[] = [];
    for (const text of texts) {
      const key = keyOf(text);
      embeddings.push(this.#embeddings.get(key) ?? (await this.#add(key, text)));
    }
    return embeddings;
  }

  async #add(key: string, text: string): Promise<Embedding> {
    const [embedding] = (await this.#encoder.embed([text])) as [Embedding];
    const { buffer, byteOffset, byteLength } = embedding.vector;
    const header = [Buffer.from(key, "latin1"), Buffer.of(Number(embedding.truncated))];
    appendFileSync(this.#file, Buffer.concat([...header, Buffer.from(buffer, byteOffset, byteLength)]));
    this.#embeddings.set(key, embedding);
    return embedding;
  }

  #load(bytes: Buffer, dimensions: number): void {
    const recordBytes = HEADER_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
    for (let at = 0; at + recordBytes <= bytes.length; at += recordBytes) {
      this.#embeddings.set(bytes.toString("latin1", at, at + KEY_BYTES), {
        truncated: bytes[at + KEY_BYTES] === 1,
        vector: new Float32Array(bytes.buffer, bytes.byteOffset + at + HEADER_BYTES, dimensions),
      });
    }
  }
}

/** The same store before a network that takes token ids. */
export function storedEncode(folder: string, encode: Encode, dimensions: number): Encode {
  const embed: Embedder["embed"] = (keys) =>
    Promise.all(keys.map(async (key) => ({ vector: await encode([JSON.parse(key)]), truncated: false })));
  const store = new EmbeddingStore(folder, { embed }, dimensions);
  return async (texts) => {
    const vectors = new Float32Array(texts.length * dimensions);
    const embeddings = await store.embed(texts.map((ids) => JSON.stringify(ids)));
    for (const [row, { vector }] of embeddings.entries()) vectors.set(vector, row * dimensions);
    return vectors;
  };
}
