import { dot, range, sigmoid, softmax } from "../../model-server/driftnet/numbers.ts";
import type { Random } from "../random.ts";

export interface Instance {
  group: number;
  /** What is to be corrected. */
  logit: number;
  states: Float32Array;
}

/** Only one instance of a positive bag needs to score high: a greeting inside an attack is no attack by itself. */
export interface Bag {
  positive: boolean;
  instances: readonly Instance[];
}

const [EPOCHS, BATCH, RATE, MOMENTUM] = [14, 128, 0.004, 0.9];
/** The groups share most of what they learn, since a group's own weights cost more. */
const RIDGE = { shared: 0.01, own: 0.02 };
/** How much every instance of a positive bag is pulled up, so that a finding spans the whole attack. */
const EACH_INSTANCE = 0.1;

function addTo(target: Float32Array, values: Float32Array, factor: number): void {
  for (let at = 0; at < values.length; at++)
    target[at] = (target[at] as number) + factor * (values[at] as number);
}

/** Scales each column to a mean of 0 and a deviation of 1, in place. */
function standardise(rows: readonly Float32Array[]): { means: Float32Array; scales: Float32Array } {
  const means = new Float32Array(rows[0]?.length ?? 0);
  const variances = new Float32Array(means.length);
  for (const row of rows) addTo(means, row, 1 / rows.length);
  for (const row of rows) {
    addTo(row, means, -1);
    addTo(
      variances,
      row.map((value) => value * value),
      1 / rows.length,
    );
  }
  const scales = variances.map((variance) => 1 / (Math.sqrt(variance) + 1e-3));
  for (const row of rows) row.set(row.map((value, at) => value * (scales[at] as number)));
  return { means, scales };
}

/** The loss's slope in each instance's logit. */
function slopesOf(positive: boolean, logits: readonly number[]): number[] {
  const shares = softmax(logits);
  const together = Math.max(...logits) - Math.log(Math.max(...shares));
  return logits.map(
    (logit, at) =>
      (sigmoid(together) - Number(positive)) * (shares[at] as number) +
      (positive ? EACH_INSTANCE * (sigmoid(logit) - 1) : 0),
  );
}

/** Weights that follow their gradient, with momentum and a ridge. */
class Weights {
  readonly values: Float32Array;
  readonly velocity: Float32Array;
  readonly #ridge: number;

  constructor(width: number, ridge: number) {
    [this.values, this.velocity, this.#ridge] = [new Float32Array(width), new Float32Array(width), ridge];
  }

  step(rate: number): void {
    addTo(this.velocity, this.values, this.#ridge);
    addTo(this.values, this.velocity, -rate);
    addTo(this.velocity, this.velocity, MOMENTUM - 1);
  }
}

/**
 * Fits a linear correction of the logits for each group, and gives each group's bias and then its weights.
 * The instances' states are overwritten.
 */
export function fitCorrections(
  bags: readonly Bag[],
  groups: number,
  random: Random,
): Float32Array<ArrayBuffer> {
  const { means, scales } = standardise([
    ...new Set(bags.flatMap(({ instances }) => instances.map(({ states }) => states))),
  ]);
  const shared = new Weights(means.length, RIDGE.shared);
  const own = range(groups).map(() => new Weights(means.length, RIDGE.own));
  const biases = new Weights(groups, 0);
  const logitOf = ({ group, logit, states }: Instance): number =>
    logit +
    (biases.values[group] as number) +
    dot(shared.values, states) +
    dot((own[group] as Weights).values, states);

  const order = range(EPOCHS).flatMap(() => random.sample(bags, bags.length));
  for (let start = 0; start < order.length; start += BATCH) {
    for (const { positive, instances } of order.slice(start, start + BATCH)) {
      for (const [at, slope] of slopesOf(positive, instances.map(logitOf)).entries()) {
        const { group, states } = instances[at] as Instance;
        for (const { velocity } of [shared, own[group] as Weights]) addTo(velocity, states, slope / BATCH);
        biases.velocity[group] = (biases.velocity[group] as number) + slope / BATCH;
      }
    }
    for (const weights of [shared, ...own, biases]) weights.step(RATE * (1 - start / order.length));
  }

  return Float32Array.from(
    own.flatMap(({ values }, group) => {
      const weights = values.map(
        (value, at) => (value + (shared.values[at] as number)) * (scales[at] as number),
      );
      return [(biases.values[group] as number) - dot(weights, means), ...weights];
    }),
  );
}
