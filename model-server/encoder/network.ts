import type { Session, Tensor } from "../backends/session.ts";
import type { EncoderSpec } from "./catalog.ts";
import { planPasses } from "./passes.ts";

export type TokenIds = readonly number[];

/** Int8 scales activations by the whole pass, so a text's vector would depend on its neighbours. */
export const ONE_TEXT_A_PASS = 0;

export function paddedRows(rows: readonly TokenIds[], padding: number): Tensor {
  const width = Math.max(...rows.map((row) => row.length));
  const data = new BigInt64Array(rows.length * width).fill(BigInt(padding));
  for (const [row, tokens] of rows.entries()) data.set(tokens.map(BigInt), row * width);
  return { data, dims: [rows.length, width] };
}

/** The encoder's network: token ids in, mean-pooled vectors of unit length out. */
export class EncoderNetwork {
  readonly #spec: EncoderSpec;
  readonly #session: Session;
  readonly #passTokens: number;

  constructor(spec: EncoderSpec, session: Session, passTokens: number) {
    this.#spec = spec;
    this.#session = session;
    this.#passTokens = passTokens;
  }

  /** The texts' vectors, end to end. */
  async encode(texts: readonly TokenIds[]): Promise<Float32Array<ArrayBuffer>> {
    const size = this.#spec.dimensions;
    const vectors = new Float32Array(texts.length * size);
    const lengths = texts.map((ids) => ids.length);
    for (const pass of planPasses(lengths, this.#passTokens)) {
      const rows = pass.map((index) => texts[index] as TokenIds);
      const states = await this.#hiddenStates(rows);
      pass.forEach((index, row) => {
        const start = (row * states.length) / rows.length;
        const own = states.subarray(start, start + (lengths[index] as number) * size);
        pool(own, vectors.subarray(index * size, (index + 1) * size));
      });
    }
    return vectors;
  }

  async #hiddenStates(rows: readonly TokenIds[]): Promise<Float32Array> {
    const { data: ids, dims } = paddedRows(rows, this.#spec.paddingId);
    const present = rows.map((row) => row.map(() => 1));
    const inputs: Record<string, Tensor> = {
      input_ids: { data: ids, dims },
      attention_mask: paddedRows(present, 0),
    };
    if (this.#session.inputNames.includes("token_type_ids")) {
      inputs.token_type_ids = { data: new BigInt64Array(ids.length), dims };
    }
    const { last_hidden_state: states } = await this.#session.run(inputs);
    if (states?.length !== ids.length * this.#spec.dimensions) {
      throw new Error(`The weights give no last_hidden_state of ${this.#spec.name}'s size.`);
    }
    return states;
  }
}

function pool(states: Float32Array, vector: Float32Array): void {
  const size = vector.length;
  for (let offset = 0; offset < states.length; offset += size) {
    for (let i = 0; i < size; i++) vector[i] = (vector[i] as number) + (states[offset + i] as number);
  }
  let squares = 0;
  for (const value of vector) squares += value * value;
  // A NaN would pass every threshold as clean.
  if (!Number.isFinite(squares)) throw new Error("The encoder gave a vector that is not finite.");
  const length = Math.sqrt(squares) || 1;
  for (let i = 0; i < size; i++) vector[i] = (vector[i] as number) / length;
}
