import { WEIGHT_UNIT } from "../../model-server/driftnet/format-2/linear.ts";
import { sigmoid } from "../../model-server/driftnet/numbers.ts";
import type { Random } from "../random.ts";

export interface LinearExample {
  features: Int32Array;
  /** For each output. One that is left out teaches nothing. */
  answers: readonly (boolean | undefined)[];
  weight: number;
}

export interface LinearSettings {
  /** There are two to this power of weights. */
  bits: number;
  epochs: number;
  rate: number;
}

/** Logistic regression by AdaGrad. Gives the weights as a `LinearModel` stores them. */
export function fitLinear(
  examples: readonly LinearExample[],
  { bits, epochs, rate }: LinearSettings,
  random: Random,
): Uint8Array {
  const weights = new Float32Array(2 ** bits);
  const squares = new Float32Array(weights.length).fill(0.5);
  const mask = weights.length - 1;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { features, answers, weight } of random.sample(examples, examples.length)) {
      // A quarter are left out, so that the model cannot rest on rare words, which new attacks do not have.
      const salt = 2 * random.between(0, 2 ** 30) + 1;
      const kept = features.filter((feature) => Math.imul(feature, salt) >>> 30 !== 0);
      for (const [output, answer] of answers.entries()) {
        if (answer === undefined) continue;
        let logit = 0;
        for (const feature of kept) logit += weights[(feature + output) & mask] as number;
        const error = weight * (sigmoid(logit) - Number(answer));
        for (const feature of kept) {
          const at = (feature + output) & mask;
          squares[at] = (squares[at] as number) + error * error;
          weights[at] = (weights[at] as number) - (rate * error) / Math.sqrt(squares[at] as number);
        }
      }
    }
  }
  return new Uint8Array(
    Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_UNIT))))
      .buffer,
  );
}
