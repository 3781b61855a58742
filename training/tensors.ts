import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type EncodedRun,
  indexTable,
  type Recipe,
  type Table,
} from "../model-server/driftnet/format-1/recipe.ts";
import type { Embedder } from "../model-server/encoder/embedder.ts";
import { observationText } from "../shared/schemas/trajectory.ts";
import { mapWithProgress } from "./progress.ts";
import type { RunRecord } from "./records.ts";
import { targetsOf } from "./targets.ts";

/** Written last, so a folder that has it is whole. */
export const TENSOR_INDEX = "index.json";

interface TableIndex {
  type: "float32" | "int32";
  width: number;
  /** How many rows each run has. */
  rows: number[];
}

/** Writes each table of all the runs to one file. Equal embeddings are stored once, and tables point to them. */
class TensorWriter {
  readonly #folder: string;
  readonly #files = new Map<string, number>();
  readonly #tables: Record<string, TableIndex> = {};
  readonly #vectorRows = new Map<Float32Array, number>();
  readonly #tags: string[][] = [];
  #dimensions = 0;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  add(record: RunRecord, run: EncodedRun): void {
    const tables: Record<string, Table> = { ...run.tables, ...targetsOf(record, run) };
    for (const [name, vectors] of Object.entries(run.vectors)) {
      tables[name] = indexTable(
        vectors.map((vector) => [this.#rowOf(vector)]),
        1,
      );
    }
    for (const [name, { data, width }] of Object.entries(tables)) {
      this.#tables[name] ??= { type: data instanceof Int32Array ? "int32" : "float32", width, rows: [] };
      this.#tables[name].rows.push(data.length / width);
      this.#append(name, data);
    }
    this.#tags.push(
      [record.agent, record.source, ...(record.tags ?? [])].filter((tag) => typeof tag === "string"),
    );
  }

  finish(): void {
    for (const file of this.#files.values()) closeSync(file);
    const index = { dimensions: this.#dimensions, tables: this.#tables, tags: this.#tags };
    writeFileSync(join(this.#folder, TENSOR_INDEX), JSON.stringify(index));
  }

  #rowOf(vector: Float32Array): number {
    if (!this.#vectorRows.has(vector)) {
      this.#vectorRows.set(vector, this.#vectorRows.size);
      this.#dimensions = vector.length;
      this.#append("vectors", vector);
    }
    return this.#vectorRows.get(vector) as number;
  }

  #append(name: string, data: Float32Array | Int32Array): void {
    const file = this.#files.get(name) ?? openSync(join(this.#folder, `${name}.bin`), "w");
    this.#files.set(name, file);
    writeFileSync(file, data);
  }
}

function encodeRecord(
  record: RunRecord,
  recipe: Recipe,
  embedder: Embedder,
): Promise<EncodedRun> | undefined {
  const source = record.standalone;
  if (!source) return recipe.encodeRun(record, embedder);
  return recipe.encodeTexts?.(
    record.steps.map(({ obs }) => ({ text: observationText(obs), source })),
    embedder,
  );
}

export async function writeTensors(
  folder: string,
  title: string,
  records: readonly RunRecord[],
  recipe: Recipe,
  embedder: Embedder,
): Promise<void> {
  const writer = new TensorWriter(folder);
  await mapWithProgress(`Embedding ${title}`, records, async (record) => {
    const run = await encodeRecord(record, recipe, embedder);
    if (run) writer.add(record, run);
  });
  writer.finish();
}
