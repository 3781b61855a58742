import { describe, expect, it } from "vitest";
import { ANSWER_COUNT, answersAt } from "./answers.ts";
import { ReaderNetwork } from "./network.ts";

/** Every answer is the reading's first code, and the states are that and 1. */
const session = {
  inputNames: ["codes"],
  async run({ codes }) {
    const [rows, tokens] = codes.dims;
    const firsts = Array.from({ length: rows }, (_, row) => Number(codes.data[row * tokens]));
    return {
      answers: Float32Array.from(firsts.flatMap((first) => Array(ANSWER_COUNT).fill(first))),
      states: Float32Array.from(firsts.flatMap((first) => [first, 1])),
    };
  },
};

function probeOf(rowOf: (kind: number) => number[]) {
  return new Uint8Array(Float32Array.from([0, 1, 2, 3, 4].flatMap(rowOf)).buffer);
}

describe("the reader's network", () => {
  it("gives each reading its own answers and corrections, in whatever order the passes take them", async () => {
    const network = new ReaderNetwork(
      session,
      probeOf((kind) => [100, kind, 10]),
      64,
    );
    const outputs = await network.encode([[2, 9, 9, 9], [3], [5, 9]]);
    expect([0, 1, 2].map((row) => answersAt(outputs, row))).toMatchObject([
      { misplaced: 2, corrections: [110, 112, 114, 116, 118] },
      { misplaced: 3, corrections: [110, 113, 116, 119, 122] },
      { misplaced: 5, corrections: [110, 115, 120, 125, 130] },
    ]);
  });

  it("fails where a probe of a wider reader would make every text look clean", async () => {
    const network = new ReaderNetwork(
      session,
      probeOf(() => [0, 1, 1, 1]),
      64,
    );
    await expect(network.encode([[2]])).rejects.toThrow("probe.bin does not fit the reader");
  });
});
