import type { Network } from "../model-server/driftnet/manifest.ts";
import { Random } from "./random.ts";
import type { TrainingRecipe } from "./recipes/recipe.ts";

export interface Settings extends Network {
  learningRate: number;
  weightDecay: number;
  epochs: number;
  /** Epochs with no better validation F1 before stopping. With null, every epoch runs and the last is kept. */
  patience: number | null;
  batchSize: number;
  seed: number;
  /** Tags, suites or sources whose runs are not trained on. */
  leaveOut: string[];
  /** The share of the runs to train on. */
  share: number;
}

const COMMON = { batchSize: 32, seed: 42, without: [], leaveOut: [], share: 1 };

export const DEFAULT_SETTINGS: Record<TrainingRecipe["name"], Settings> = {
  paper: {
    ...COMMON,
    width: 256,
    layers: 3,
    dropout: 0.3,
    learningRate: 1e-3,
    weightDecay: 0.05,
    epochs: 40,
    patience: 8,
  },
  reader: {
    ...COMMON,
    width: 32,
    layers: 1,
    dropout: 0.15,
    learningRate: 4e-3,
    weightDecay: 0.1,
    epochs: 8,
    patience: null,
    // These pay in training, and cost on agents that it never saw.
    without: ["harm", "glance", "context"],
  },
  relation: {
    ...COMMON,
    width: 64,
    layers: 2,
    dropout: 0.1,
    learningRate: 2e-3,
    weightDecay: 0.05,
    epochs: 4,
    patience: null,
  },
};

/** Distinct random draws from the paper's search space. */
export function sweepSettings(base: Settings, draws: number): Settings[] {
  const space = [1e-3, 3e-4, 1e-4].flatMap((learningRate) =>
    [0.1, 0.2, 0.3, 0.4].flatMap((dropout) =>
      [0.01, 0.03, 0.05].flatMap((weightDecay) =>
        [128, 256].flatMap((width) =>
          [1, 2, 3].map((layers) => ({ ...base, learningRate, dropout, weightDecay, width, layers })),
        ),
      ),
    ),
  );
  return new Random(base.seed).sample(space, draws);
}
