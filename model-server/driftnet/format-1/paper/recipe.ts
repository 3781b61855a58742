import { floatTable } from "../../table.ts";
import type { Recipe } from "../recipe.ts";
import { KnownWorld, WORLD_FEATURES } from "../world.ts";
import { serializeStep } from "./serialize.ts";

/** DriftNet's input as published: one embedding and four world features for each step. */
export const paperRecipe: Recipe = {
  features: WORLD_FEATURES,

  async encodeRun({ world, steps }, embedder) {
    const embeddings = await embedder.embed(steps.map(serializeStep));
    const known = new KnownWorld(world);
    const worldRows = steps.map((step) => known.features(step.args));
    const message =
      "The encoder read only the start of this step. The relation recipe reads steps of any length.";
    return {
      vectors: { step_vectors: embeddings.map(({ vector }) => vector) },
      tables: { step_features: floatTable(worldRows, WORLD_FEATURES.length) },
      segments: [],
      causes: [],
      warnings: embeddings.flatMap(({ truncated }, step) =>
        truncated ? [{ code: "truncated", message, step }] : [],
      ),
    };
  },
};
