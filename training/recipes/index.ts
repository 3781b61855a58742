import { isFormat2, type ModelFolder } from "../../model-server/driftnet/model-folder.ts";
import { format1Recipe } from "./format-1.ts";
import { readerRecipe } from "./format-2.ts";
import type { TrainingRecipe } from "./recipe.ts";

/** The recipe that goes on training a model, with its own encoder. */
export function recipeOfModel(model: ModelFolder): Promise<TrainingRecipe> {
  return isFormat2(model)
    ? readerRecipe(model.reader)
    : format1Recipe(model.manifest.recipe, model.manifest.encoder);
}
