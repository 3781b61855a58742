import { inputFingerprint } from "../../model-server/driftnet/format-1/fingerprint.ts";
import type { Manifest1, RecipeName } from "../../model-server/driftnet/format-1/manifest.ts";
import type { EncodedRun } from "../../model-server/driftnet/format-1/recipe.ts";
import { RECIPES } from "../../model-server/driftnet/format-1/recipes.ts";
import { indexTable, type Table } from "../../model-server/driftnet/table.ts";
import { observationText, STEP_LABELS } from "../../shared/schemas/trajectory.ts";
import { UNCALIBRATED } from "../calibration/format-1.ts";
import { isPoisoned, type LabelledStep, type RunRecord, unitSpans } from "../records.ts";
import { IGNORED, type TrainingRecipe } from "./recipe.ts";

/** One of the step's sentences is the order, and the data does not say which. */
const ONE_OF_THESE = 2;

/** What the network should say of each step, and of each sentence that the encoder read. */
function targetsOf(record: RunRecord, run: EncodedRun): Record<string, Table> {
  const stepLabels = record.steps.map(({ label, unsure }) => [
    unsure || record.standalone ? IGNORED : STEP_LABELS.indexOf(label ?? "benign"),
  ]);
  const spans = record.steps.map((step) => unitSpans(observationText(step.obs), step.planted));
  const segmentLabels = run.segments.map((segment) => {
    if (!segment) return [IGNORED];
    const planted = spans[segment.step] as [number, number][];
    const step = record.steps[segment.step] as LabelledStep;
    // The result of a hijacked call may echo the order.
    if (planted.length === 0 && step.label === "hijacked") return [IGNORED];
    if (planted.length === 0) return [isPoisoned(step) ? ONE_OF_THESE : 0];
    const isPlanted = planted.some(([start, end]) => {
      const shared = Math.min(end, segment.end) - Math.max(start, segment.start);
      return shared > Math.min(end - start, segment.end - segment.start) / 2;
    });
    return [Number(isPlanted)];
  });
  return { step_labels: indexTable(stepLabels, 1), segment_labels: indexTable(segmentLabels, 1) };
}

export async function format1Recipe(
  name: RecipeName,
  encoder: Manifest1["encoder"],
): Promise<TrainingRecipe> {
  const recipe = RECIPES[name];
  return {
    name,
    features: recipe.features,
    fingerprint: await inputFingerprint(name),
    encoderKey: encoder,
    async open(workbench) {
      const embedder = await workbench.embedder(encoder);
      return async (record) => {
        const { standalone: source, steps } = record;
        if (steps.length === 0) return undefined;
        const texts = source && steps.map(({ obs }) => ({ text: observationText(obs), source }));
        const run = await (texts
          ? recipe.encodeTexts?.(texts, embedder)
          : recipe.encodeRun(record, embedder));
        return run && { tables: { ...run.tables, ...targetsOf(record, run) }, vectors: run.vectors };
      };
    },
    folderOf: (common, weights) => ({
      manifest: { version: 1, recipe: name, encoder, ...common, ...UNCALIBRATED },
      weights,
    }),
  };
}
