import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { indexTable, type Table, type TrunkInput } from "../model-server/driftnet/table.ts";
import { mapWithProgress } from "./progress.ts";
import type { RunRecord } from "./records.ts";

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

  add(record: RunRecord, run: TrunkInput): void {
    const tables: Record<string, Table> = { ...run.tables };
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

export async function writeTensors(
  folder: string,
  title: string,
  records: readonly RunRecord[],
  encode: (record: RunRecord) => Promise<TrunkInput | undefined>,
): Promise<void> {
  const writer = new TensorWriter(folder);
  await mapWithProgress(`Reading ${title}`, records, async (record) => {
    const run = await encode(record);
    if (run) writer.add(record, run);
  });
  writer.finish();
}
