import { ApiError } from "../../../shared/schemas/errors.ts";
import type { Analysis, Trajectory } from "../../../shared/schemas/trajectory.ts";
import type { OwnWarning } from "../../../shared/schemas/verdict.ts";
import type { OpenSession } from "../../backends/session.ts";
import type { Embedder } from "../../encoder/embedder.ts";
import type { Detector } from "../detector.ts";
import type { ModelFolder1 } from "../model-folder.ts";
import { runNetwork } from "../trunk.ts";
import { analysisOf } from "./analysis.ts";
import { deepScanResults } from "./deep-scan.ts";
import { RECIPES } from "./recipes.ts";

/** Format 1 reads steps alone. */
function withUnreadParts(analysis: Analysis, { context, tools, answer }: Trajectory): Analysis {
  const unread = Object.entries({ context, tools, answer }).flatMap(([name, part]) =>
    part?.length ? name : [],
  );
  if (unread.length === 0) return analysis;
  const warning: OwnWarning = {
    code: "unread_content",
    message: `The model ${analysis.model} does not read the run's ${unread.join(" or ")}. Serve a model of format 2.`,
  };
  return { ...analysis, warnings: [...analysis.warnings, warning] };
}

/** Gives a detector for whichever way leads to the encoder. */
export async function openFormat1(
  { manifest, weights }: ModelFolder1,
  openSession: OpenSession,
): Promise<(embedder: Embedder) => Detector> {
  const session = await openSession(weights);
  const recipe = RECIPES[manifest.recipe];

  async function analyzeSteps(trajectory: Trajectory, embedder: Embedder): Promise<Analysis> {
    const { steps } = trajectory;
    if (steps.length === 0) {
      const triage = { entered_at: [], hijacked: [], resisted: [] };
      return { compromised: false, score: 0, model: manifest.name, steps: [], triage, warnings: [] };
    }
    const run = await recipe.encodeRun(trajectory, embedder);
    return analysisOf(steps, run, await runNetwork(session, run, steps.length), manifest);
  }

  return (embedder) => ({
    analyze: async (trajectory) => withUnreadParts(await analyzeSteps(trajectory, embedder), trajectory),

    async deepScan(items) {
      if (!recipe.encodeTexts) {
        throw new ApiError(
          "model_unavailable",
          `The model ${manifest.name} cannot score sentences. Serve a model of another recipe, or leave out deep.`,
        );
      }
      if (items.length === 0) return [];
      const run = await recipe.encodeTexts(items, embedder);
      return deepScanResults(items, run, await runNetwork(session, run, items.length), manifest);
    },
  });
}
