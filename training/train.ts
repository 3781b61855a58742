import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { networkSchema } from "../model-server/driftnet/manifest.ts";
import {
  type Manifest,
  type ModelFolder,
  readModelFolder,
  sha256,
  WEIGHTS_FILE,
  writeModelFolder,
} from "../model-server/driftnet/model-folder.ts";
import { amended } from "./calibration/index.ts";
import { runPython } from "./python.ts";
import type { TrainingRecipe } from "./recipes/recipe.ts";
import { readRecords } from "./records.ts";
import type { Settings } from "./settings.ts";
import { TENSOR_INDEX, writeTensors } from "./tensors.ts";
import type { Workbench } from "./workbench.ts";

export interface Plan {
  recipe: TrainingRecipe;
  trainFiles: readonly string[];
  valFiles: readonly string[];
  /** Take a seeded sample of this many runs from each file. */
  limit?: number;
  settings: Settings;
  startFrom?: { folder: string; manifest: Manifest };
}

type DataEntry = Manifest["training"]["data"][number];

/** In a job's folder: the model folder that it will become, with no weights for the trunk yet. */
const BLANK_MODEL = "blank";

function readJson<Value>(...path: string[]): Value {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

function shortHash(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}

async function tensorsOf(
  file: string,
  plan: Plan,
  workbench: Workbench,
): Promise<{ folder: string; data: DataEntry }> {
  const digest = sha256(readFileSync(file));
  const key = shortHash([digest, plan.limit, plan.recipe.encoderKey, plan.recipe.fingerprint]);
  const folder = resolve(workbench.folder, "tensors", key);
  if (!existsSync(join(folder, TENSOR_INDEX))) {
    const records = readRecords(file, plan.limit);
    await writeTensors(folder, basename(file), records, await plan.recipe.open(workbench));
  }
  const runs = readJson<{ tags: unknown[] }>(folder, TENSOR_INDEX).tags.length;
  return { folder, data: { file: basename(file), sha256: digest, runs } };
}

/** Writes the tensors and the job. The folder is named by the job's content, so the same plan resumes. */
export async function prepareJob(plan: Plan, workbench: Workbench): Promise<string> {
  const { recipe, settings, startFrom } = plan;
  const parts = [];
  for (const file of [...plan.trainFiles, ...plan.valFiles])
    parts.push(await tensorsOf(file, plan, workbench));
  const train = parts.slice(0, plan.trainFiles.length);
  const { learningRate, weightDecay, batchSize, leaveOut, ...sameNames } = settings;
  const features = [...recipe.features];
  const job = {
    ...sameNames,
    recipe: recipe.name,
    features,
    train: train.map(({ folder }) => folder),
    val: parts.slice(train.length).map(({ folder }) => folder),
    learning_rate: learningRate,
    weight_decay: weightDecay,
    batch_size: batchSize,
    leave_out: leaveOut,
    start_from: startFrom ? resolve(startFrom.folder, WEIGHTS_FILE) : null,
  };
  const training = {
    data: train.map(({ data }) => data),
    settings: { ...settings },
    basedOn: startFrom?.manifest.name,
  };
  const network = networkSchema.parse(settings);
  const weights = { sha256: sha256(""), parameters: 0 };
  const blank = recipe.folderOf(
    { name: BLANK_MODEL, features, fingerprint: recipe.fingerprint, network, weights, training },
    new Uint8Array(),
  );
  const { calibration, thresholds } = startFrom?.manifest ?? blank.manifest;
  const folder = resolve(workbench.folder, "jobs", shortHash([job, startFrom?.manifest.weights]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "job.json"), JSON.stringify({ ...job, threads: workbench.threads }));
  await writeModelFolder(
    join(folder, BLANK_MODEL),
    amended(blank, { calibration, thresholds } as Partial<Manifest>),
  );
  return folder;
}

async function modelOfJob(folder: string, name: string): Promise<ModelFolder> {
  const weights = readFileSync(join(folder, WEIGHTS_FILE));
  const { parameters } = readJson<{ parameters: number }>(folder, "export.json");
  const blank = await readModelFolder(join(folder, BLANK_MODEL));
  return amended({ ...blank, weights }, { name, weights: { sha256: sha256(weights), parameters } });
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
