import type { Manifest, ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import type { TrunkInput } from "../../model-server/driftnet/table.ts";
import type { RunRecord } from "../records.ts";
import type { Workbench } from "../workbench.ts";

export const RECIPE_NAMES = ["relation", "paper", "reader"] as const;

/** A step's label that teaches nothing. */
export const IGNORED = -1;

export type CommonFields = Pick<
  Manifest,
  "name" | "network" | "weights" | "training" | "features" | "fingerprint"
>;

/** What training needs to know of a kind of model. */
export interface TrainingRecipe {
  name: (typeof RECIPE_NAMES)[number];
  features: readonly string[];
  /** Of the code that makes the trunk's input. */
  fingerprint: string;
  /** Names the encoder. Tensors on disk are stale once this or the fingerprint has changed. */
  encoderKey: unknown;
  /** Gives the function that makes a record's inputs and targets, or nothing for one that it cannot learn from. */
  open(workbench: Workbench): Promise<(record: RunRecord) => Promise<TrunkInput | undefined>>;
  /** The folder around a trained trunk, uncalibrated. */
  folderOf(common: CommonFields, weights: Uint8Array): ModelFolder;
}
