import { sigmoid, sum } from "../../model-server/driftnet/numbers.ts";

export interface Example {
  features: readonly number[];
  positive: boolean;
  weight: number;
}

export interface LogisticModel {
  weights: number[];
  bias: number;
}

const PASSES = 300;
/** Keeps the weights finite where the classes can be separated. */
const RIDGE = 1;

export function logitOf({ weights, bias }: LogisticModel, features: readonly number[]): number {
  return bias + sum(weights.map((weight, at) => weight * (features[at] as number)));
}

/** Logistic regression by coordinate descent on a bound of the curvature, which needs no step size. */
export function fitLogistic(examples: readonly Example[]): LogisticModel {
  const rows = examples.map((example) => ({ ...example, features: [1, ...example.features], logit: 0 }));
  const weights = (rows[0]?.features ?? [1]).map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [column, current] of weights.entries()) {
      const ridge = column === 0 ? 0 : RIDGE;
      let [slope, curvature] = [ridge * current, ridge];
      for (const { features, logit, positive, weight } of rows) {
        const value = features[column] as number;
        const bound = Math.abs(logit) < 1e-3 ? 0.25 : Math.tanh(logit / 2) / (2 * logit);
        slope += weight * value * (sigmoid(logit) - Number(positive));
        curvature += weight * value * value * bound;
      }
      weights[column] = current - slope / curvature;
      for (const row of rows) row.logit -= (slope / curvature) * (row.features[column] as number);
    }
  }
  return { bias: weights[0] as number, weights: weights.slice(1) };
}
