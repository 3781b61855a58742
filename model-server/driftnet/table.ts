export interface Table {
  data: Float32Array | Int32Array;
  width: number;
}

export function floatTable(rows: readonly (readonly number[])[], width: number): Table {
  return fill({ data: new Float32Array(rows.length * width), width }, rows);
}

export function indexTable(rows: readonly (readonly number[])[], width: number): Table {
  return fill({ data: new Int32Array(rows.length * width), width }, rows);
}

/** Short rows are padded with zeros. */
function fill(table: Table, rows: readonly (readonly number[])[]): Table {
  for (const [index, row] of rows.entries()) table.data.set(row, index * table.width);
  return table;
}

/** A run as the trunk sees it, in training and in serving alike. */
export interface TrunkInput {
  tables: Record<string, Table>;
  vectors: Record<string, Float32Array[]>;
}
