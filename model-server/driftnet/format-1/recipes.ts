import type { RecipeName } from "./manifest.ts";
import { paperRecipe } from "./paper/recipe.ts";
import type { Recipe } from "./recipe.ts";
import { relationRecipe } from "./relation/recipe.ts";

export const RECIPES: Record<RecipeName, Recipe> = { paper: paperRecipe, relation: relationRecipe };
