import { STEP_LABELS, type StepLabel } from "../../shared/schemas/trajectory.ts";
import type { Session, Tensor } from "../backends/session.ts";
import { range, softmax } from "./numbers.ts";
import type { TrunkInput } from "./table.ts";
import { bestRows, windowsOver } from "./windows.ts";

export type StepScores = Record<StepLabel, number>;

export interface NetworkOutput {
  /** Of the most suspect window, before calibration. */
  runLogit: number;
  steps: StepScores[];
  /** For each step, its share of its window's logit: all of it for the most suspect step, and less for the others. */
  hijackLogits: number[];
  segmentLogits: Float32Array;
  /** For each step, one logit for each of its candidate causes. */
  linkLogits: Float32Array[];
}

/** For a run with no call and no answer. */
export const NO_OUTPUT: NetworkOutput = {
  runLogit: Number.NEGATIVE_INFINITY,
  steps: [],
  hijackLogits: [],
  segmentLogits: new Float32Array(),
  linkLogits: [],
};

function hijackOdds({ hijacked, benign, injection_point, failed_injection }: StepScores): number {
  return Math.log(hijacked / (benign + injection_point + failed_injection));
}

export function networkInputs(run: TrunkInput, stepCount: number): Record<string, Tensor> {
  const { starts, length } = windowsOver(stepCount);
  const windows = starts.flatMap((start) => range(length).map((position) => BigInt(start + position)));
  const inputs: Record<string, Tensor> = {
    windows: { data: BigInt64Array.from(windows), dims: [starts.length, length] },
  };
  for (const [name, { data, width }] of Object.entries(run.tables)) {
    const converted = data instanceof Int32Array ? BigInt64Array.from(data, BigInt) : data;
    inputs[name] = { data: converted, dims: [data.length / width, width] };
  }
  for (const [name, vectors] of Object.entries(run.vectors)) {
    const width = vectors[0]?.length ?? 0;
    const data = new Float32Array(vectors.length * width);
    for (const [row, vector] of vectors.entries()) data.set(vector, row * width);
    inputs[name] = { data, dims: [vectors.length, width] };
  }
  return inputs;
}

export async function runNetwork(
  session: Session,
  run: TrunkInput,
  stepCount: number,
): Promise<NetworkOutput> {
  const outputs = await session.run(networkInputs(run, stepCount));
  const {
    run_logits,
    step_logits,
    segment_logits = new Float32Array(),
    link_logits = new Float32Array(),
  } = outputs;
  // A NaN compares as below every threshold, and so would pass for a clean verdict.
  if (!run_logits || !step_logits || Object.values(outputs).some((logits) => logits.some(Number.isNaN))) {
    throw new Error("The model gave no usable scores. Export it again.");
  }
  const linksPerStep = link_logits.length / stepCount;
  const windows = windowsOver(stepCount);
  const scores = range(step_logits.length / STEP_LABELS.length).map((row) => {
    const shares = softmax([
      ...step_logits.subarray(row * STEP_LABELS.length, (row + 1) * STEP_LABELS.length),
    ]);
    return Object.fromEntries(STEP_LABELS.map((label, index) => [label, shares[index]])) as StepScores;
  });
  const odds = scores.map(hijackOdds);
  const lifts = Array.from(
    run_logits,
    (runLogit, at) => runLogit - Math.max(...odds.slice(at * windows.length, (at + 1) * windows.length)),
  );
  const rows = bestRows(windows);
  return {
    runLogit: Math.max(...run_logits),
    steps: rows.map((row) => scores[row] as StepScores),
    hijackLogits: rows.map(
      (row) => (odds[row] as number) + (lifts[Math.floor(row / windows.length)] as number),
    ),
    segmentLogits: segment_logits,
    linkLogits: range(stepCount).map((step) =>
      link_logits.subarray(step * linksPerStep, (step + 1) * linksPerStep),
    ),
  };
}
