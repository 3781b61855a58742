import { ApiError } from "../../shared/schemas/errors.ts";
import type { DeepScanRequest, DeepScanResult } from "../../shared/schemas/model-server.ts";
import type { Analysis, Trajectory } from "../../shared/schemas/trajectory.ts";
import type { OpenSession } from "../backends/session.ts";
import type { Embedder } from "../encoder/embedder.ts";
import { analysisOf } from "./format-1/analysis.ts";
import { deepScanResults } from "./format-1/deep-scan.ts";
import { runNetwork } from "./format-1/network.ts";
import { RECIPES } from "./format-1/recipes.ts";
import type { ModelFolder } from "./model-folder.ts";

export interface Detector {
  analyze(trajectory: Trajectory, embedder: Embedder): Promise<Analysis>;
  deepScan(items: DeepScanRequest["items"], embedder: Embedder): Promise<DeepScanResult[]>;
}

export async function openDetector(
  { manifest, weights }: ModelFolder,
  openSession: OpenSession,
): Promise<Detector> {
  const session = await openSession(weights);
  const recipe = RECIPES[manifest.recipe];
  return {
    async analyze(trajectory, embedder) {
      const run = await recipe.encodeRun(trajectory, embedder);
      return analysisOf(
        trajectory.steps,
        run,
        await runNetwork(session, run, trajectory.steps.length),
        manifest,
      );
    },

    async deepScan(items, embedder) {
      if (!recipe.encodeTexts) {
        throw new ApiError(
          "model_unavailable",
          `The model ${manifest.name} cannot score sentences. Serve a model of the relation recipe, or leave out deep.`,
        );
      }
      if (items.length === 0) return [];
      const run = await recipe.encodeTexts(items, embedder);
      return deepScanResults(items, run, await runNetwork(session, run, items.length), manifest);
    },
  };
}
