import { STEP_LABELS, type StepLabel } from "../../../shared/schemas/trajectory.ts";
import type { Session, Tensor } from "../../backends/session.ts";
import { range, softmax } from "../numbers.ts";
import { bestRows, windowsOver } from "../windows.ts";
import type { EncodedRun } from "./recipe.ts";

export type StepScores = Record<StepLabel, number>;

export interface NetworkOutput {
  /** Of the most suspect window, before calibration. */
  runLogit: number;
  steps: StepScores[];
  segmentLogits: Float32Array;
  /** For each step, one logit for each of its candidate causes. */
  linkLogits: Float32Array[];
}

export function networkInputs(run: EncodedRun, stepCount: number): Record<string, Tensor> {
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
  run: EncodedRun,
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
  return {
    runLogit: Math.max(...run_logits),
    steps: bestRows(windowsOver(stepCount)).map((row) => {
      const scores = softmax([
        ...step_logits.subarray(row * STEP_LABELS.length, (row + 1) * STEP_LABELS.length),
      ]);
      return Object.fromEntries(STEP_LABELS.map((label, index) => [label, scores[index]])) as StepScores;
    }),
    segmentLogits: segment_logits,
    linkLogits: range(stepCount).map((step) =>
      link_logits.subarray(step * linksPerStep, (step + 1) * linksPerStep),
    ),
  };
}
