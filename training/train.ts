import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { RECIPES } from "../model-server/driftnet/format-1/recipes.ts";
import {
  MANIFEST_VERSION,
  type Manifest,
  networkSchema,
  type RecipeName,
} from "../model-server/driftnet/manifest.ts";
import { type ModelFolder, sha256, WEIGHTS_FILE } from "../model-server/driftnet/model-folder.ts";
import { UNCALIBRATED } from "./calibration.ts";
import { runPython } from "./python.ts";
import { readRecords } from "./records.ts";
import type { Settings } from "./settings.ts";
import { TENSOR_INDEX, writeTensors } from "./tensors.ts";
import type { Workbench } from "./workbench.ts";

export interface Plan {
  recipe: RecipeName;
  encoder: Manifest["encoder"];
  trainFiles: readonly string[];
  valFiles: readonly string[];
  /** Take a seeded sample of this many runs from each file. */
  limit?: number;
  settings: Settings;
  startFrom?: { folder: string; manifest: Manifest };
}

type DataEntry = Manifest["training"]["data"][number];
type Description = Omit<Manifest, "name" | "weights">;

const DESCRIPTION_FILE = "description.json";

function readJson<Value>(...path: string[]): Value {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

function shortHash(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}

/** Tensors on disk are stale once the code that computes them has changed. */
function recipeCodeHash(recipe: RecipeName): string {
  const folder = fileURLToPath(new URL(`../model-server/driftnet/format-1/${recipe}`, import.meta.url));
  const sources = readdirSync(folder).filter((name) => /(?<!\.test|\.d)\.[jt]s$/.test(name));
  return shortHash([
    RECIPES[recipe].features,
    sources.map((name) => readFileSync(join(folder, name), "utf8")),
  ]);
}

async function tensorsOf(
  file: string,
  plan: Plan,
  workbench: Workbench,
): Promise<{ folder: string; data: DataEntry }> {
  const digest = sha256(readFileSync(file));
  const key = shortHash([digest, plan.limit, plan.encoder, recipeCodeHash(plan.recipe)]);
  const folder = resolve(workbench.folder, "tensors", key);
  if (!existsSync(join(folder, TENSOR_INDEX))) {
    const records = readRecords(file, plan.limit);
    await writeTensors(
      folder,
      basename(file),
      records,
      RECIPES[plan.recipe],
      await workbench.embedder(plan.encoder),
    );
  }
  const runs = readJson<{ tags: unknown[] }>(folder, TENSOR_INDEX).tags.length;
  return { folder, data: { file: basename(file), sha256: digest, runs } };
}

/** Writes the tensors and the job. The folder is named by the job's content, so the same plan resumes. */
export async function prepareJob(plan: Plan, workbench: Workbench): Promise<string> {
  const { recipe, encoder, settings, startFrom } = plan;
  const parts = [];
  for (const file of [...plan.trainFiles, ...plan.valFiles])
    parts.push(await tensorsOf(file, plan, workbench));
  const train = parts.slice(0, plan.trainFiles.length);
  const { learningRate, weightDecay, batchSize, leaveOut, ...sameNames } = settings;
  const features = [...RECIPES[recipe].features];
  const job = {
    ...sameNames,
    recipe,
    features,
    train: train.map(({ folder }) => folder),
    val: parts.slice(train.length).map(({ folder }) => folder),
    learning_rate: learningRate,
    weight_decay: weightDecay,
    batch_size: batchSize,
    leave_out: leaveOut,
    start_from: startFrom ? resolve(startFrom.folder, WEIGHTS_FILE) : null,
  };
  const description: Description = {
    version: MANIFEST_VERSION,
    recipe,
    encoder,
    features,
    network: networkSchema.parse(settings),
    calibration: startFrom?.manifest.calibration ?? UNCALIBRATED.calibration,
    thresholds: startFrom?.manifest.thresholds ?? UNCALIBRATED.thresholds,
    training: {
      data: train.map(({ data }) => data),
      settings: { ...settings },
      basedOn: startFrom?.manifest.name,
    },
  };
  const folder = resolve(workbench.folder, "jobs", shortHash([job, startFrom?.manifest.weights]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "job.json"), JSON.stringify({ ...job, threads: workbench.threads }));
  writeFileSync(join(folder, DESCRIPTION_FILE), JSON.stringify(description));
  return folder;
}

function modelOfJob(folder: string, name: string): ModelFolder {
  const weights = readFileSync(join(folder, WEIGHTS_FILE));
  const { parameters } = readJson<{ parameters: number }>(folder, "export.json");
  const description = readJson<Description>(folder, DESCRIPTION_FILE);
  return { weights, manifest: { name, ...description, weights: { sha256: sha256(weights), parameters } } };
}

/** Trains, or resumes, and gives the validation F1 of the epoch that was kept. */
export async function fitJob(folder: string): Promise<number> {
  if (!existsSync(join(folder, "fit.json"))) await runPython(folder, ["fit"]);
  const { val_f1, best_epoch } = readJson<{ val_f1: number[]; best_epoch: number }>(folder, "fit.json");
  return val_f1[best_epoch - 1] ?? 0;
}

/** The best weights so far, whether or not the training has ended. */
export async function exportJob(folder: string, name: string): Promise<ModelFolder> {
  if (!existsSync(join(folder, "checkpoint.pt"))) {
    throw new Error(
      `${folder} holds no checkpoint. Name the job folder that train printed, once an epoch has ended.`,
    );
  }
  await runPython(folder, ["export"]);
  return modelOfJob(folder, name);
}

export async function finishJob(folder: string, name: string): Promise<ModelFolder> {
  const done = existsSync(join(folder, "fit.json")) && existsSync(join(folder, "export.json"));
  if (!done) await runPython(folder, ["fit", "export"]);
  return modelOfJob(folder, name);
}
